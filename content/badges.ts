import type { Trio } from "@/lib/i18n/lang.ts";

/** Every badge, by the id under which it is stored. */
export const BADGES = {
  season_gold: { art: "1st-place-medal", name: ["بطل الموسم", "Season champion", "قهرمان فصل"] },
  season_silver: {
    art: "2nd-place-medal",
    name: ["وصيف الموسم", "Season runner-up", "نایب‌قهرمان فصل"],
  },
  season_bronze: {
    art: "3rd-place-medal",
    name: ["ثالث الموسم", "Third of the season", "سوم فصل"],
  },
  season_top_ten: {
    art: "sports-medal",
    name: ["من أوائل الموسم العشرة", "Season's top ten", "ده نفر برتر فصل"],
  },
  jumjum_child: {
    art: "shooting-star",
    name: ["أبناء جمجم", "Children of Jumjum", "فرزندان جمجم"],
  },
  family_grown: { art: "eagle", name: ["ابن العيلة", "The family's own", "فرزند خانواده"] },
  first_stage: { art: "hiking-boot", name: ["الخطوة الأولى", "First step", "گام نخست"] },
  first_world: { art: "compass", name: ["مستكشف", "Explorer", "کاوشگر"] },
  half_way: { art: "snow-capped-mountain", name: ["نصف الطريق", "Half way", "نیمهٔ راه"] },
  journey_end: { art: "castle", name: ["فاتح قصر جمجم", "Master of the palace", "فاتح کاخ جمجم"] },
  star_gatherer: { art: "glowing-star", name: ["جامع النجوم", "Star gatherer", "ستاره‌چین"] },
  survivor_10: { art: "shield", name: ["صامد", "Survivor", "پایدار"] },
  survivor_25: { art: "crossed-swords", name: ["عنيد", "Die-hard", "سرسخت"] },
  survivor_50: { art: "dragon", name: ["لا يُقهر", "Invincible", "شکست‌ناپذیر"] },
  streak_3: { art: "seedling", name: ["ثلاثة أيام متتالية", "Three days running", "سه روز پیاپی"] },
  streak_7: { art: "herb", name: ["أسبوع كامل", "A full week", "یک هفتهٔ کامل"] },
  streak_30: { art: "palm-tree", name: ["شهر كامل", "A full month", "یک ماه کامل"] },
} as const satisfies Record<string, { art: string; name: Trio }>;

export type Badge = keyof typeof BADGES;
