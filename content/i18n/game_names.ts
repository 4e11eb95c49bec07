import { catalog } from "@/lib/i18n/translate.ts";

export const GAME_NAMES = catalog({
  kids: ["عوالم الأطفال", "Children's worlds", "دنیای کودکان"],
  mind: ["ألعاب العقل كلها", "All mind games", "همهٔ بازی‌های فکری"],
  lamha: ["لمحة", "Glimpse", "لمحه"],
  dots: ["النقاط", "Dots", "نقطه‌ها"],
  squares: ["المربعات", "Squares", "مربع‌ها"],
  words: ["لوحة الكلمات", "Words", "واژه‌ها"],
  search: ["دوّر الكلمة", "Word search", "واژه‌یاب"],
  paper: ["جريدة اليوم", "Today's paper", "روزنامهٔ امروز"],
});
