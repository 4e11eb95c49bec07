import { catalog } from "@/lib/i18n/translate.ts";

export const BLUFF = catalog({
  name: ["صدق ولا كذب", "Truth or bluff", "راست یا دروغ"],
  tagline: [
    "ألّف كذبة تُصدَّق، واكتشف الحقيقة",
    "Make up a lie that sticks, then spot the truth",
    "دروغی باورکردنی بسازید و راست را پیدا کنید",
  ],
  how_1: [
    "يظهر سؤال جوابه غريب، فتكتب له جوابًا كاذبًا يبدو صحيحًا.",
    "A question has a strange answer. Write a false one that sounds true.",
    "پرسشی با پاسخی عجیب می‌آید. پاسخی دروغ بنویسید که راست به نظر برسد.",
  ],
  how_2: [
    "تختلط الكذبات بالحقيقة، فتختار ما تظنه الصدق.",
    "The lies are mixed with the truth. Pick the one you believe.",
    "دروغ‌ها با پاسخ راست قاطی می‌شوند. آن را که باور دارید انتخاب کنید.",
  ],
  how_3: [
    "نقطتان إن أصبت الحقيقة، ونقطة عن كل من صدّق كذبتك.",
    "Two points for the truth, and one for each player you fool.",
    "پاسخ راست دو امتیاز دارد و هر کس گولتان را بخورد یک امتیاز.",
  ],
  setting_rounds: ["الجولات", "Rounds", "دورها"],
  round: ["الجولة {round} من {rounds}", "Round {round} of {rounds}", "دور {round} از {rounds}"],
  write_on_phones: [
    "اكتبوا في جوالاتكم كذبة تُصدَّق",
    "Write a believable lie on your phones",
    "در گوشی‌تان دروغی باورکردنی بنویسید",
  ],
  write_lie: ["اكتب كذبة تُصدَّق", "Write a believable lie", "دروغی باورکردنی بنویسید"],
  send: ["أرسل", "Send", "بفرست"],
  your_lie: ["كذبتك", "Your lie", "دروغ شما"],
  keep_straight_face: [
    "وصلت كذبتك. لا تفضحك ضحكتك!",
    "Your lie is in. Keep a straight face!",
    "دروغتان ثبت شد. نخندید که لو می‌روید!",
  ],
  which_is_true: ["أيّها الصدق؟", "Which one is true?", "کدام راست است؟"],
  picked: ["سجّلنا اختيارك", "Your pick is in", "انتخابتان ثبت شد"],
  believed_by: ["صدّقها", "Believed by", "باورش کردند"],
  a_lie: ["كذب!", "A lie!", "دروغ!"],
  written_by: ["من تأليف", "Made up by", "ساختهٔ"],
  our_lie: ["هذه من تأليفنا نحن!", "We made that one up ourselves!", "این یکی را خودمان ساختیم!"],
  the_truth: ["الصدق", "The truth", "پاسخ راست"],
  found_by: ["عرفها", "Found by", "پیدایش کردند"],
  nobody_found: ["لم يعرفها أحد!", "Nobody found it!", "هیچ‌کس پیدایش نکرد!"],
  you_found: ["أصبت الحقيقة!", "You found the truth!", "راست را پیدا کردید!"],
  you_fell: ["انطلت عليك الكذبة", "You fell for a lie", "گول خوردید"],
  you_missed: ["لم تختر هذه المرة", "You made no pick this time", "این بار انتخاب نکردید"],
});

export type BluffKey = keyof typeof BLUFF;
