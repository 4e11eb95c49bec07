import type { Trio } from "@/lib/i18n/lang.ts";

export const TEAM_NAMES: Trio[] = [
  ["الصقور", "Falcons", "شاهین‌ها"],
  ["النجوم", "Stars", "ستاره‌ها"],
  ["الأسود", "Lions", "شیرها"],
  ["الفرسان", "Knights", "سواران"],
  ["الغزلان", "Gazelles", "آهوها"],
  ["الأمواج", "Waves", "موج‌ها"],
];
