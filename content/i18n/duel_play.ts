import { catalog } from "@/lib/i18n/translate.ts";
import { SOLO_PLAY } from "./solo_play.ts";

/** The words of a duel's question, which its island carries. */
export const DUEL_PLAY = catalog({
  ...SOLO_PLAY,
  leave: ["اخرج، والوقت يمضي", "Leave; the clock runs on", "خروج؛ زمان نمی‌ایستد"],
  to_result: ["نتيجة الجولة", "See the round", "نتیجهٔ راند"],
  coins: ["العملات", "Coins", "سکه"],
  help_second: ["فرصة ثانية", "Second chance", "شانس دوباره"],
  help_crowd: ["رأي اللاعبين", "Others' picks", "نظر دیگران"],
  too_few: ["لا إجابات كافية", "Too few picks", "آمار کافی نیست"],
  try_again: ["ليست هذه. جرّب مرة أخرى!", "Not that one. Try again!", "این نبود. یک بار دیگر!"],
  percent: ["{share}٪", "{share}%", "{share}٪"],
  mark_right: ["صحيحة", "Right", "درست"],
  mark_wrong: ["خاطئة", "Wrong", "نادرست"],
  mark_hidden: ["مخفية حتى تجيب", "Hidden until you answer", "پنهان تا شما جواب بدهید"],
  mark_open: ["لم تُلعب", "Not played", "بازی‌نشده"],
  is_bot: ["الروبوت", "Practice bot", "ربات تمرینی"],
  is_deleted: ["لاعب محذوف", "Deleted player", "بازیکن حذف‌شده"],
  is_awaited: ["المنافس", "Your rival", "حریف"],
});

export type DuelPlayKey = keyof typeof DUEL_PLAY;
