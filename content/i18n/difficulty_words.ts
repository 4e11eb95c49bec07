import { catalog } from "@/lib/i18n/translate.ts";

export const DIFFICULTY_WORDS = catalog({
  very_easy: ["سهل جدًا", "Very easy", "بسیار آسان"],
  easy_relative: ["سهل نسبيًا", "Fairly easy", "نسبتاً آسان"],
  easy: ["سهل", "Easy", "آسان"],
  medium_easy: ["متوسط سهل", "Easy medium", "متوسطِ آسان"],
  medium_rel: ["متوسط نسبيًا", "Fairly medium", "نسبتاً متوسط"],
  medium: ["متوسط", "Medium", "متوسط"],
  hard: ["صعب", "Hard", "دشوار"],
  very_hard: ["صعب جدًا", "Very hard", "بسیار دشوار"],
  extreme_hard: ["بالغ الصعوبة", "Hardest", "دشوارترین"],
});
