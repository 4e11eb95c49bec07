import type { Trio } from "@/lib/i18n/lang.ts";

export interface Rank {
  name: Trio;
  art: string;
  /** It takes both: whole competition points, and scored answers. */
  points: number;
  answers: number;
}

export const RANKS: Rank[] = [
  { name: ["مبتدئ", "Novice", "نوآموز"], art: "seedling", points: 0, answers: 0 },
  { name: ["مستكشف", "Explorer", "کاوشگر"], art: "compass", points: 25, answers: 30 },
  { name: ["رحّالة", "Traveller", "جهانگرد"], art: "camel", points: 75, answers: 100 },
  { name: ["باحث", "Seeker", "جوینده"], art: "telescope", points: 200, answers: 250 },
  { name: ["فارس", "Knight", "شهسوار"], art: "shield", points: 450, answers: 550 },
  { name: ["خبير", "Expert", "خبره"], art: "graduation-cap", points: 900, answers: 1100 },
  { name: ["حكيم", "Sage", "فرزانه"], art: "owl", points: 1700, answers: 2000 },
  { name: ["علّامة", "Scholar", "علّامه"], art: "scroll", points: 3000, answers: 3500 },
  { name: ["نابغة", "Genius", "نابغه"], art: "gem-stone", points: 4800, answers: 5500 },
  { name: ["أسطورة", "Legend", "اسطوره"], art: "crown", points: 7000, answers: 8000 },
];
