import type { Trio } from "@/lib/i18n/lang.ts";
import { catalog } from "@/lib/i18n/translate.ts";

/** The header of the template and of an exported sheet. Import knows each of these. */
export const SHEET_LABELS = catalog({
  text: ["السؤال", "Question", "پرسش"],
  answer: ["الإجابة", "Answer", "پاسخ"],
  wrong: ["خيار خاطئ {number}", "Wrong {number}", "گزینه نادرست {number}"],
  points: ["النقاط", "Points", "امتیاز"],
  explanation: ["الشرح", "Explanation", "توضیحات"],
  accepted: ["إجابات مقبولة", "Also accepted", "پاسخ‌های پذیرفته"],
  picture: ["الصورة", "Picture", "تصویر"],
  audio: ["الصوت", "Audio", "صدا"],
  video: ["الفيديو", "Video", "ویدیو"],
  start: ["البداية", "Start", "آغاز"],
  end: ["النهاية", "End", "پایان"],
});

/** One question for each card, so that the template plays as it is. */
export const TEMPLATE_ROWS: Trio<string[][]> = [
  [
    ["كم يومًا في الأسبوع؟", "7", "5", "6", "8", "100", ""],
    ["ما عاصمة عُمان؟", "مسقط", "صلالة", "نزوى", "صحار", "200", ""],
    ["أي كوكب هو الأقرب إلى الشمس؟", "عطارد", "الزهرة", "المريخ", "الأرض", "300", ""],
    ["ما الرمز الكيميائي للفضة؟", "Ag", "Au", "Si", "Fe", "400", "من اسمها اللاتيني."],
    ["في أي مدينة وُلد ابن بطوطة؟", "طنجة", "فاس", "تونس", "قرطبة", "500", ""],
    ["كم قلبًا للأخطبوط؟", "3", "", "", "", "600", "سؤال بلا خيارات يُلعب على اللوحة فقط."],
  ],
  [
    ["How many days are in a week?", "7", "5", "6", "8", "100", ""],
    ["What is the capital of Oman?", "Muscat", "Salalah", "Nizwa", "Sohar", "200", ""],
    ["Which planet is nearest the Sun?", "Mercury", "Venus", "Mars", "Earth", "300", ""],
    ["What is the symbol for silver?", "Ag", "Au", "Si", "Fe", "400", "From its Latin name."],
    ["Where was Ibn Battuta born?", "Tangier", "Fez", "Tunis", "Córdoba", "500", ""],
    ["How many hearts has an octopus?", "3", "", "", "", "600", "With no options: board only."],
  ],
  [
    ["هفته چند روز دارد؟", "7", "5", "6", "8", "100", ""],
    ["پایتخت عمان کدام است؟", "مسقط", "صلاله", "نزوا", "صحار", "200", ""],
    ["نزدیک‌ترین سیاره به خورشید کدام است؟", "عطارد", "زهره", "مریخ", "زمین", "300", ""],
    ["نماد شیمیایی نقره چیست؟", "Ag", "Au", "Si", "Fe", "400", "از نام لاتین آن."],
    ["ابن بطوطه در کدام شهر زاده شد؟", "طنجه", "فاس", "تونس", "قرطبه", "500", ""],
    ["هشت‌پا چند قلب دارد؟", "3", "", "", "", "600", "پرسش بی‌گزینه فقط روی تخته بازی می‌شود."],
  ],
];
