import { catalog } from "@/lib/i18n/translate.ts";

/** "My categories": choosing a file, and its preview. */
export const MINE_IMPORT = catalog({
  title: ["استورد ملفًا", "Import a file", "وارد کردن فایل"],
  formats: [
    "جدول أو ملف أسئلة: Excel،\u200f CSV،\u200f Kahoot،\u200f Quizizz،\u200f Blooket،\u200f Open\u00a0Trivia\u00a0DB،\u200f Aiken،\u200f GIFT.",
    "Excel and CSV sheets, and Kahoot, Quizizz, Blooket, Open Trivia DB, Aiken and GIFT files.",
    "جدول‌های Excel و CSV و فایل‌های Kahoot،\u200f Quizizz،\u200f Blooket،\u200f Open\u00a0Trivia\u00a0DB،\u200f Aiken و GIFT.",
  ],
  file: [
    "الملف، حتى {megabytes} ميغابايت و{questions} سؤال",
    "File, up to {megabytes} MB and {questions} questions",
    "فایل، تا {megabytes} مگابایت و {questions} پرسش",
  ],
  choose: ["اختر ملفًا", "Choose a file", "انتخاب فایل"],
  preview: ["عاين الأسئلة", "Preview the questions", "پیش‌نمایش پرسش‌ها"],
  template: ["ابدأ من قالب:", "Start from a template:", "از یک الگو آغاز کنید:"],
  preview_title: ["معاينة الاستيراد", "Import preview", "پیش‌نمایش فایل"],
  preview_lead: [
    "لن يُضاف شيء قبل أن توافق.",
    "Nothing is added until you say so.",
    "تا تأیید نکنید چیزی افزوده نمی‌شود.",
  ],
  accepted: ["أسئلة جاهزة: {count}", "Ready: {count}", "آماده: {count}"],
  skipped: ["صفوف متروكة: {count}", "Skipped: {count}", "کنار گذاشته: {count}"],
  row: ["الصف", "Row", "ردیف"],
  reason: ["السبب", "Reason", "دلیل"],
  none_accepted: [
    "لا أسئلة جديدة في الملف. راجع الأسباب أدناه، ثم ارفعه من جديد.",
    "The file has no new questions. See the reasons below, then upload it again.",
    "فایل پرسش تازه‌ای ندارد. دلیل‌ها را در پایین ببینید و دوباره آن را بفرستید.",
  ],
  accept: [
    {
      one: "أضف السؤال",
      two: "أضف السؤالين",
      few: "أضف {count} أسئلة",
      many: "أضف {count} سؤالًا",
      other: "أضف {count} سؤال",
    },
    { one: "Add the question", other: "Add {count} questions" },
    "افزودن {count} پرسش",
  ],
  another: ["اختر ملفًا آخر", "Choose another file", "انتخاب فایل دیگر"],
});
