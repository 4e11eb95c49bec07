import { catalog } from "@/lib/i18n/translate.ts";

export const KIDS_PUZZLES = catalog({
  ask_match: ["أين الصورة التي تشبه هذه؟", "Which one is the same?", "کدام مثل این است؟"],
  ask_missing: ["أي صورة اختفت؟", "Which one is gone?", "کدام تصویر ناپدید شد؟"],
  ask_odd: ["أين الصورة المختلفة؟", "Which one is different?", "کدام با بقیه فرق دارد؟"],
  ask_shadow: ["لمن هذا الظل؟", "Whose shadow is this?", "این سایهٔ کیست؟"],
  ask_count: [
    "كم مرة تظهر هذه الصورة؟",
    "How many of these are there?",
    "از این تصویر چند تا هست؟",
  ],
  ask_pattern: ["ماذا يأتي بعد ذلك؟", "What comes next?", "بعدی کدام است؟"],
  ask_partner: ["ما الذي يناسب هذه الصورة؟", "What goes with this?", "کدام به این می‌خورد؟"],
  ask_square: [
    "كل صورة تظهر مرة واحدة في كل صف وكل عمود. ماذا نضع مكان علامة السؤال؟",
    "Every row and column has each picture once. Which one goes in place of the question mark?",
    "هر تصویر در هر سطر و ستون یک بار می‌آید. جای علامت سؤال کدام است؟",
  ],
  ask_sums: [
    "كل صورة تساوي عددًا. كم تساوي الصورة الأخيرة؟",
    "Each picture stands for a number. What is the last one worth?",
    "هر تصویر یک عدد است. تصویر آخر چند است؟",
  ],
});

export type PuzzleKey = keyof typeof KIDS_PUZZLES;
