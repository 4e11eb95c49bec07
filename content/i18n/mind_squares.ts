import { catalog } from "@/lib/i18n/translate.ts";
import { MIND_FRAME } from "./mind_frame.ts";

export const MIND_SQUARES = catalog({
  ...MIND_FRAME,
  how_1: [
    "راقب المربعات وهي تضيء، ثم اضغطها بالترتيب نفسه أو بعكسه.",
    "Watch the squares light up, then press them in the same order, or in reverse.",
    "روشن شدن مربع‌ها را ببینید، بعد به همان ترتیب یا برعکس بزنیدشان.",
  ],
  how_2: [
    "كل نجاح يطيل الترتيب مربعًا حتى 9، وكل خطأ يكلّفك قلبًا من 3.",
    "Each success adds a square, up to 9. Each slip costs one of your 3 hearts.",
    "هر موفقیت یک مربع می‌افزاید، تا 9. هر خطا یکی از 3 قلبتان را می‌گیرد.",
  ],
  how_3: [
    "نتيجتك أطول ترتيب تتقنه. مفاتيح الأرقام تعمل أيضًا.",
    "Your score is the longest order you repeat. The number keys work too.",
    "امتیازتان بلندترین ترتیبی است که درست بزنید. کلیدهای عدد هم کار می‌کنند.",
  ],
  forwards: ["بالترتيب", "Forwards", "به ترتیب"],
  backwards: ["بالعكس", "Backwards", "برعکس"],
  forwards_is: ["من الأول إلى الأخير", "First to last", "از اول به آخر"],
  backwards_is: ["أصعب", "Harder", "سخت‌تر"],
  length: [
    { two: "مربعان", few: "{count} مربعات", other: "{count} مربع" },
    "{count} squares",
    "{count} مربع",
  ],
  hearts: ["القلوب الباقية: {count}", "Hearts left: {count}", "قلب‌های مانده: {count}"],
  say_watch: ["راقب…", "Watch…", "نگاه کنید…"],
  say_forwards: ["دورك: من الأول إلى الأخير", "Your turn: first to last", "نوبت شما: از اول به آخر"],
  say_backwards: ["دورك: من الأخير إلى الأول", "Your turn: last to first", "نوبت شما: از آخر به اول"],
  say_right: ["أحسنت!", "Well done!", "آفرین!"],
  say_wrong: ["ليس هذا المربع", "Not that one", "این یکی نبود"],
  longest: [
    "أطول ترتيب أتقنته في هذه الجلسة.",
    "The longest order you repeated this session.",
    "بلندترین ترتیبی که در این دور درست زدید.",
  ],
  none_right: [
    "لم يكتمل أي ترتيب هذه المرة. استعن بالنغمات وجرّب من جديد.",
    "No order came out right this time. Let the notes help you, and try again.",
    "این بار هیچ ترتیبی کامل نشد. از نت‌ها کمک بگیرید و دوباره بکوشید.",
  ],
});

export type SquaresKey = keyof typeof MIND_SQUARES;
