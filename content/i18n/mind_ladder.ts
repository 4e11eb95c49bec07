import { catalog } from "@/lib/i18n/translate.ts";
import { MIND_FRAME } from "./mind_frame.ts";

export const MIND_LADDER = catalog({
  ...MIND_FRAME,
  play_level: ["العب المستوى {level}", "Play level {level}", "بازی مرحلهٔ {level}"],
  level_solved: ["أنهيت المستوى {level}!", "Level {level} solved!", "مرحلهٔ {level} حل شد!"],
  all_solved: ["أنهيت المستويات كلها!", "You have solved every level!", "همهٔ مرحله‌ها را حل کردید!"],
  replay: ["أعِد مستوى للمتعة", "Replay a level for fun", "یک مرحله را دوباره بازی کنید"],
});

export type LadderKey = keyof typeof MIND_LADDER;
