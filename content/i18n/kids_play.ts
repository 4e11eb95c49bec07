import { catalog } from "@/lib/i18n/translate.ts";

export const KIDS_PLAY = catalog({
  listen: ["اسمع", "Listen", "گوش کن"],
  home: ["عالمي", "My world", "دنیای من"],
  next: ["التالي", "Next", "بعدی"],
  study: ["انظر جيدًا وتذكّر", "Look carefully and remember", "خوب نگاه کن و به خاطر بسپار"],
  ready: ["حفظتها", "Got it", "یادم ماند"],
  right_1: ["أحسنت!", "Well done!", "آفرین!"],
  right_2: ["رائع!", "Great!", "عالی!"],
  right_3: ["ممتاز!", "Excellent!", "صدآفرین!"],
  try_again: ["جرّب مرة أخرى", "Try again", "دوباره امتحان کن"],
  answer_is: ["الجواب: {answer}", "The answer: {answer}", "پاسخ: {answer}"],
  progress: ["{done} من {length}", "{done} of {length}", "{done} از {length}"],
  hearts: ["القلوب: {left} من {of}", "Hearts: {left} of {of}", "قلب‌ها: {left} از {of}"],
  shadow: ["ظل {name}", "Shadow: {name}", "سایهٔ {name}"],
  find_pairs: ["ابحث عن كل صورتين متشابهتين", "Find the pairs", "جفت‌ها را پیدا کن"],
  card: ["البطاقة {number}", "Card {number}", "کارت {number}"],
  finished: ["أحسنت، أنهيتها!", "You did it!", "آفرین، تمام شد!"],
  out_of_hearts: [
    "انتهت قلوب اليوم. محاولة جميلة!",
    "That was today's last heart. Good try!",
    "قلب‌های امروز تمام شد. خوب تلاش کردی!",
  ],
  score: [
    "{right} من {of} من أول محاولة",
    "{right} of {of} at the first try",
    "{right} از {of} در اولین تلاش",
  ],
  stars: [
    {
      zero: "لا نجوم بعد",
      one: "نجمة واحدة",
      two: "نجمتان",
      few: "{count} نجوم",
      other: "{count} نجمة",
    },
    { one: "{count} star", other: "{count} stars" },
    "{count} ستاره",
  ],
  new_sticker: ["ملصق جديد!", "A new sticker!", "برچسب تازه!"],
  again: ["مرة أخرى", "Again", "دوباره"],
  what_now: ["ماذا أفعل الآن؟", "What can I do now?", "حالا چه کار کنم؟"],
  offline: [
    "انقطع الاتصال. جرّب بعد قليل.",
    "The connection dropped. Try again in a moment.",
    "اتصال قطع شد. کمی بعد دوباره امتحان کن.",
  ],
});

export type PlayKey = keyof typeof KIDS_PLAY;
