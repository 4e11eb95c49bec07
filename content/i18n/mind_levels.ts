import { catalog } from "@/lib/i18n/translate.ts";

export const MIND_LEVELS = catalog({
  levels: ["مستويات ألعاب العقل", "Mind game levels", "مرحله‌های بازی‌های فکری"],
  lead: [
    "افتح أي مستوى لتجرّبه. التجربة لا تُحفظ في تقدّمك.",
    "Open any level to try it. A trial is not saved as progress.",
    "هر مرحله را برای آزمودن باز کنید. آزمایش در پیشرفتتان ذخیره نمی‌شود.",
  ],
  paper_warning: [
    "إن جرّبت عدد اليوم أو عددًا قادمًا خرجت من ترتيبه.",
    "Trying today's issue, or one to come, takes you out of its ranking.",
    "اگر شمارهٔ امروز یا شماره‌ای از آینده را بیازمایید، از رده‌بندی آن بیرون می‌مانید.",
  ],
  game: ["اللعبة", "Game", "بازی"],
  number: ["رقم من 1 إلى {count}", "A number from 1 to {count}", "عددی از 1 تا {count}"],
  jump: ["انتقل إليه", "Jump to it", "برو به آن"],
});
