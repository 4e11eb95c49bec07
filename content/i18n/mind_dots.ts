import { catalog } from "@/lib/i18n/translate.ts";
import { MIND_FRAME } from "./mind_frame.ts";

export const MIND_DOTS = catalog({
  ...MIND_FRAME,
  how_1: [
    "اسحب من كل نقطة إلى توأمها. لا تتقاطع الخطوط، ولا تبقى خانة فارغة.",
    "Drag from each dot to its twin. Lines never cross, and no cell stays empty.",
    "از هر نقطه تا جفتش بکشید. خط‌ها از هم نمی‌گذرند و هیچ خانه‌ای خالی نمی‌ماند.",
  ],
  how_2: [
    "المس نقطة لتعيد خطها، أو وسط خط لتقصّره. بالمفاتيح: الأسهم والمسافة.",
    "Touch a dot to redo its line, or a line to shorten it. By keyboard: arrows and Space.",
    "نقطه را لمس کنید تا خطش از نو شود، یا میان خط را تا کوتاه شود. با صفحه‌کلید: پیکان‌ها و فاصله.",
  ],
  how_3: [
    "الجلسة لغزان في 10 دقائق. السرعة تزيد نقاطك، وكل مساعدة تأخذ ربعها.",
    "A session is two puzzles in 10 minutes. Speed adds points; each hint takes a quarter.",
    "هر دور دو معماست در 10 دقیقه. سرعت امتیاز می‌افزاید و هر راهنمایی یک‌چهارمش را می‌گیرد.",
  ],
  play_level: ["العب المستوى {level}", "Play level {level}", "بازی مرحلهٔ {level}"],
  puzzle: ["اللغز {place} من {count}", "Puzzle {place} of {count}", "معمای {place} از {count}"],
  board: [
    "اللوحة. تحرّك بالأسهم، وأمسك الخط أو اتركه بالمسافة.",
    "The board. Arrows move; Space takes or drops a line.",
    "صفحه. با پیکان‌ها حرکت کنید و با فاصله خط را بگیرید یا رها کنید.",
  ],
  at_cell: [
    "الصف {row}، العمود {column}",
    "Row {row}, column {column}",
    "ردیف {row}، ستون {column}",
  ],
  at_dot: [
    "النقطة {dot}: الصف {row}، العمود {column}",
    "Dot {dot}: row {row}, column {column}",
    "نقطهٔ {dot}: ردیف {row}، ستون {column}",
  ],
  joined: [
    "الخطوط: {joined} من {count}",
    "Lines: {joined} of {count}",
    "خط‌ها: {joined} از {count}",
  ],
  filled: ["امتلأ {percent}٪", "{percent}% full", "{percent}٪ پر"],
  fill_all: ["بقيت خانات فارغة!", "Some cells are still empty!", "هنوز خانهٔ خالی مانده!"],
  solved: ["اكتملت اللوحة!", "Solved!", "حل شد!"],
  clear: ["امسح", "Clear", "پاک کن"],
  hint: ["مساعدة", "Hint", "راهنمایی"],
  hint_cost: ["بربع النقاط", "−25%", "یک‌چهارم امتیاز"],
  points: [{ one: "نقطة واحدة", two: "نقطتان", few: "{count} نقاط", other: "{count} نقطة" }, {
    one: "{count} point",
    other: "{count} points",
  }, "{count} امتیاز"],
  level_solved: ["حللت المستوى {level}", "Level {level} solved", "مرحلهٔ {level} حل شد"],
  best_session: ["أفضل جلسة: {best}", "Best session: {best}", "بهترین دور: {best}"],
  time_up: ["انتهى الوقت", "Time is up", "وقت تمام شد"],
  level_waits: [
    "هذا المستوى ينتظرك في الجلسة القادمة.",
    "This level waits for your next session.",
    "این مرحله در دور بعد منتظر شماست.",
  ],
  all_solved: [
    "حللت المستويات كلها! حسّن الآن أقلّها نقاطًا.",
    "You have solved them all! Now beat your lowest scores.",
    "همه را حل کردید! حالا کم‌امتیازترین‌ها را بهتر کنید.",
  ],
});

export type DotsKey = keyof typeof MIND_DOTS;
