import { catalog } from "@/lib/i18n/translate.ts";
import { MIND_LADDER } from "./mind_ladder.ts";

export const MIND_WORDS = catalog({
  ...MIND_LADDER,
  how_1: [
    "اسحب إصبعك على حروف الدائرة لتكوّن كلمات اللوحة، أو اضغط الحروف أو اكتبها ثم أكّد.",
    "Swipe across the wheel to spell the board's Arabic words. Or tap or type the letters, then confirm.",
    "انگشت را روی حروف دایره بکشید تا واژه‌های عربی جدول را بسازید؛ یا حروف را بزنید یا بنویسید و تأیید کنید.",
  ],
  how_2: [
    "لك نجمة عن كل مستوى وكل كلمة صحيحة خارج اللوحة، وكشف حرف يكلّف 5 نجوم.",
    "Each level, and each real word that is not on the board, earns a star. Uncovering a letter costs 5.",
    "هر مرحله و هر واژهٔ درست بیرون از جدول یک ستاره دارد. نمایش یک حرف 5 ستاره است.",
  ],
  how_3: [
    "الألف تقوم مقام أ وإ وآ. ومن المستوى 101 كلمات فصيحة: اضغط مربعاتها لترى معناها.",
    "One alef stands for all its forms. From level 101, tap a classical word's squares for its clue.",
    "الف جای أ و إ و آ هم می‌نشیند. از مرحلهٔ 101، خانه‌های واژهٔ کهن را بزنید تا معنایش را ببینید.",
  ],
  board: ["كلمات اللوحة", "The board's words", "واژه‌های جدول"],
  blank: ["فراغ", "blank", "خالی"],
  wheel: ["دائرة الحروف", "Letter wheel", "دایرهٔ حروف"],
  stars: ["النجوم: {count}", "Stars: {count}", "ستاره‌ها: {count}"],
  shuffle: ["اخلط الحروف", "Shuffle the letters", "بُر زدن حروف"],
  hint: ["اكشف حرفًا بـ 5 نجوم", "Uncover a letter for 5 stars", "نمایش یک حرف با 5 ستاره"],
  clue: ["معنى الكلمة الفصيحة", "Clue to the classical word", "معنای واژهٔ کهن"],
  enter: ["أكّد الكلمة", "Confirm the word", "تأیید واژه"],
  erase: ["امسح الكلمة", "Clear the word", "پاک کردن واژه"],
  say_found: ["أحسنت!", "Well done!", "آفرین!"],
  say_extra: ["كلمة إضافية: لك نجمة!", "Bonus word: one star!", "واژهٔ اضافه: یک ستاره!"],
  say_again: ["وجدتها من قبل", "Already found", "پیش‌تر پیدا شده"],
  say_short: ["أقصر كلمة 3 حروف", "Words have 3 letters or more", "واژه دست‌کم 3 حرف دارد"],
  say_unknown: ["ليست في قاموسنا", "Not in our word list", "در فهرست ما نیست"],
  say_no_stars: [
    "تحتاج 5 نجوم. اجمعها بالكلمات الإضافية.",
    "You need 5 stars. Bonus words earn them.",
    "5 ستاره لازم است. با واژه‌های اضافه جمعشان کنید.",
  ],
  earned: [
    { one: "كسبت نجمة", two: "كسبت نجمتين", few: "كسبت {count} نجوم", other: "كسبت {count} نجمة" },
    { one: "You earned a star", other: "You earned {count} stars" },
    "{count} ستاره گرفتید",
  ],
  meaning: ["كلمة ومعناها", "A word and its meaning", "یک واژه و معنایش"],
});

export type WordsKey = keyof typeof MIND_WORDS;
