import { catalog } from "@/lib/i18n/translate.ts";

export const OWNER_REFUSALS = catalog({
  game_closed: [
    "هذه اللعبة مغلقة مؤقتًا. عُد إليها لاحقًا.",
    "This game is closed for now. Come back to it later.",
    "این بازی فعلاً بسته است. بعداً سر بزنید.",
  ],
  bad_notice_empty: [
    "اكتب الرسالة بلغة واحدة على الأقل.",
    "Write the notice in at least one language.",
    "پیام را دست‌کم به یک زبان بنویسید.",
  ],
  bad_notice_long: [
    "اختصر الرسالة: أقصى عدد للحروف {max} في كل لغة.",
    "Shorten the notice to {max} characters in each language.",
    "پیام را در هر زبان به {max} نویسه کوتاه کنید.",
  ],
  bad_notice_end: [
    "اختر وقت نهاية قادمًا خلال سنة، أو اتركه فارغًا.",
    "Choose an end within the coming year, or leave it empty.",
    "پایانی در یک سال آینده برگزینید یا آن را خالی بگذارید.",
  ],
  bad_tag: [
    "اكتب وسمًا مقروءًا؛ أقصى عدد لحروفه {max}.",
    "Write a readable tag of at most {max} characters.",
    "برچسبی خوانا با حداکثر {max} نویسه بنویسید.",
  ],
  too_many_tags: [
    "بلغ عدد الوسوم حدّه ({max}). أزل وسمًا أولًا.",
    "There are already {max} tags. Remove one first.",
    "شمار برچسب‌ها به {max} رسیده است. نخست یکی را بردارید.",
  ],
  bad_label: [
    "اكتب اسمًا مقروءًا للجهاز؛ أقصى عدد لحروفه {max}.",
    "Write a readable label of at most {max} characters.",
    "برای دستگاه نامی خوانا با حداکثر {max} نویسه بنویسید.",
  ],
  no_caller: [
    "لم يعد هذا الجهاز في القائمة.",
    "That device is no longer on the list.",
    "این دستگاه دیگر در فهرست نیست.",
  ],
  bad_tagged_player: [
    "لم نجد لاعبًا بهذا الاسم أو الرقم. ابحث عنه في «اللاعبون والدعم».",
    "No player has that name or id. Look for them under Players and support.",
    "بازیکنی با این نام یا شناسه نیافتیم. در بخش بازیکنان جست‌وجو کنید.",
  ],
});
