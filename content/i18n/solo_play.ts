import { catalog } from "@/lib/i18n/translate.ts";
import { MEDIA } from "./media.ts";

/** The words of a question's screen, which its island carries. */
export const SOLO_PLAY = catalog({
  ...MEDIA,
  leave: ["اخرج، وتقدّمك محفوظ", "Leave; your progress is kept", "خروج؛ پیشرفت‌تان می‌ماند"],
  close: ["إغلاق", "Close", "بستن"],
  sound: ["الصوت", "Sound", "صدا"],
  time_left: ["الوقت المتبقي", "Time left", "زمان باقی‌مانده"],
  seconds_left: [
    "الثواني المتبقية: {count}.",
    { one: "1 second left.", other: "{count} seconds left." },
    "{count} ثانیه مانده.",
  ],
  hearts: ["القلوب", "Hearts", "قلب‌ها"],
  points: ["النقاط", "Points", "امتیاز"],
  in_a_row: ["صحيحة متتالية", "Right in a row", "پاسخ درست پیاپی"],
  question_of: ["السؤال {number} من {all}", "Question {number} of {all}", "پرسش {number} از {all}"],
  question: ["السؤال {number}", "Question {number}", "پرسش {number}"],
  help_freeze: ["تجميد", "Freeze", "توقف زمان"],
  help_fifty: ["حذف اثنين", "50:50", "حذف دو گزینه"],
  help_time: ["5 ثوانٍ", "+5 s", "5 ثانیه بیشتر"],
  help_skip: ["تخطٍّ", "Skip", "رد کردن"],
  right: ["إجابة صحيحة!", "Right!", "درست است!"],
  wrong: ["إجابة خاطئة", "Not this time", "نادرست بود"],
  timeout: ["انتهى الوقت", "Time is up", "وقت تمام شد"],
  skipped: ["تخطّيت السؤال", "Skipped", "از پرسش گذشتید"],
  the_answer: ["الإجابة الصحيحة", "The right answer", "پاسخ درست"],
  your_answer: ["إجابتك", "Your answer", "پاسخ شما"],
  gain_base: ["الإجابة", "Answer", "پاسخ"],
  gain_speed: ["السرعة", "Speed", "سرعت"],
  gain_combo: ["عشر متتالية", "Ten in a row", "ده‌تای پیاپی"],
  next: ["السؤال التالي", "Next question", "پرسش بعدی"],
  to_result: ["النتيجة", "See the result", "دیدن نتیجه"],
  report: ["أبلغ عن هذا السؤال", "Report this question", "گزارش این پرسش"],
  reported: [
    "شكرًا، وصل بلاغك إلى المشرفين.",
    "Thank you. The moderators have your report.",
    "سپاس. گزارش‌تان به ناظران رسید.",
  ],
  reason_wrong_answer: ["الإجابة خاطئة", "The answer is wrong", "پاسخ نادرست است"],
  reason_unclear: ["غير واضح", "It is unclear", "مبهم است"],
  reason_misspelt: ["خطأ لغوي", "A language mistake", "غلط نگارشی"],
  reason_outdated: ["معلومة قديمة", "It is out of date", "قدیمی شده"],
  reason_picture: ["مشكلة في الصورة", "The picture is wrong", "تصویر مشکل دارد"],
  reason_offensive: ["غير لائق", "It is offensive", "نامناسب است"],
  offline: [
    "تعذّر الاتصال. تحقّق من الشبكة وحاول مرة أخرى.",
    "We could not reach the server. Check your connection and try again.",
    "اتصال برقرار نشد. شبکه را بررسی کنید و دوباره امتحان کنید.",
  ],
});

export type SoloPlayKey = keyof typeof SOLO_PLAY;
