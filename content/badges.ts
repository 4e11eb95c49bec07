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
} as const satisfies Record<string, { art: string; name: Trio }>;

export type Badge = keyof typeof BADGES;
