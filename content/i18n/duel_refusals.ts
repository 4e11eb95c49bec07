import { catalog } from "@/lib/i18n/translate.ts";

export const DUEL_REFUSALS = catalog({
  no_duel: [
    "لم نجد هذه المبارزة. تحقّق من الرابط، أو ابدأ واحدة جديدة.",
    "We could not find this duel. Check the link, or start a new one.",
    "این دوئل پیدا نشد. پیوند را بررسی کنید یا دوئل تازه‌ای بسازید.",
  ],
  duel_over: ["انتهت هذه المبارزة.", "This duel is over.", "این دوئل تمام شده است."],
  duel_forfeited: [
    "انقضت مهلة الدور، فانتهت المبارزة ولم تُحتسب هذه الحركة.",
    "The turn ran out, so the duel is over and that move did not count.",
    "مهلت نوبت گذشت؛ دوئل تمام شد و این حرکت حساب نشد.",
  ],
  invitation_taken: [
    "قبِل لاعب آخر هذه الدعوة. اطلب دعوة جديدة، أو ابدأ مبارزتك.",
    "Somebody else took this invitation. Ask for a new one, or start your own duel.",
    "کس دیگری این دعوت را پذیرفته. دعوت تازه‌ای بخواهید یا خودتان دوئل بسازید.",
  ],
  invitation_closed: [
    "لم تعد هذه الدعوة قائمة. يمكنك أن تبدأ مبارزة جديدة.",
    "This invitation is no longer open. You can start a new duel.",
    "این دعوت دیگر باز نیست. می‌توانید دوئل تازه‌ای بسازید.",
  ],
  no_rival: [
    "لا منافس هنا لإعادة المبارزة. ابدأ واحدة جديدة.",
    "There is nobody here for a rematch. Start a new duel.",
    "حریفی برای بازی دوباره نیست. دوئل تازه‌ای بسازید.",
  ],
  too_many_duels: [
    "لديك {max} مبارزات مفتوحة، وهذا هو الحد. أنهِ واحدة أولًا.",
    "You have {max} open duels, which is the limit. Finish one first.",
    "{max} دوئل باز دارید و بیش از این نمی‌شود. اول یکی را تمام کنید.",
  ],
  no_energy: [
    "نفدت طاقتك، وتعود واحدة بعد {count} د. اللعب مع صديق أو الروبوت بلا طاقة.",
    "You are out of energy; one comes back in {count} min. Friends and the bot need none.",
    "انرژی‌تان تمام شده؛ {count} دقیقهٔ دیگر یکی برمی‌گردد. بازی با دوست و ربات انرژی نمی‌خواهد.",
  ],
  not_enough_coins: [
    "ثمن هذه المساعدة {price} عملة، ورصيدك لا يكفي.",
    "This help costs {price} coins, and you have fewer.",
    "این کمک {price} سکه است و سکه‌هایتان کافی نیست.",
  ],
  crowd_too_small: [
    "أجاب عن هذا السؤال لاعبون قليلون بعد. لم يُخصم شيء.",
    "Too few players have answered this one yet. You were not charged.",
    "هنوز بازیکنان کمی به این پرسش جواب داده‌اند. سکه‌ای کم نشد.",
  ],
  category_dry: [
    "لم يبقَ في هذه الفئة أسئلة كافية. اختر غيرها.",
    "This category has run short of questions. Choose another.",
    "پرسش‌های این موضوع کافی نیست. موضوع دیگری انتخاب کنید.",
  ],
  gift_taken: [
    "استلمت هدية اليوم. عُد غدًا.",
    "You have today's gift already. Come back tomorrow.",
    "جایزهٔ امروز را گرفته‌اید. فردا سر بزنید.",
  ],
  bad_country: [
    "اختر بلدًا من القائمة.",
    "Choose a country from the list.",
    "کشوری را از فهرست انتخاب کنید.",
  ],
});
