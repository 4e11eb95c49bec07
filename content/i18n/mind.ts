import { catalog } from "@/lib/i18n/translate.ts";
import { SYNC } from "./sync.ts";

export const MIND = catalog({
  ...SYNC,
  mind: ["ألعاب العقل", "Mind games", "بازی‌های فکری"],
  lead: [
    "ألغاز قصيرة تلعبها وحدك وتنافس فيها رقمك.",
    "Short puzzles to play alone, against your own best.",
    "معماهای کوتاه تک‌نفره، در رقابت با رکورد خودتان.",
  ],
  all: ["أرقامك وتقدّمك", "Your bests and progress", "رکوردها و پیشرفت شما"],
  lamha: ["لمحة", "Glimpse", "یک نظر"],
  lamha_tagline: [
    "ماذا تلتقط عينك في جزء من الثانية؟",
    "How much can you catch in a split second?",
    "در کسری از ثانیه چه می‌بینید؟",
  ],
  lamha_best: ["{count} م.ث", "{count} ms", "{count} میلی‌ثانیه"],
  dots: ["توصيل النقاط", "Connect the Dots", "وصل نقطه‌ها"],
  dots_tagline: [
    "صِل كل لون بتوأمه واملأ اللوحة.",
    "Join each pair and fill the board.",
    "هر جفت را وصل و صفحه را پر کنید.",
  ],
  dots_best: ["أنهيت المستوى {count}", "Level {count} solved", "مرحلهٔ {count} حل شد"],
  squares: ["تذكّر المربعات", "Remember the Squares", "مربع‌ها را به یاد بسپار"],
  squares_tagline: [
    "احفظ الترتيب وأعِده، أو اعكسه.",
    "Learn the order, then repeat or reverse it.",
    "ترتیب را به خاطر بسپارید و تکرار کنید.",
  ],
  squares_best: ["{count} مربعات", "{count} squares", "{count} مربع"],
  words: ["لوحة الكلمات", "Word Board", "جدول واژه‌ها"],
  words_tagline: [
    "كوّن من حروف الدائرة كلمات متقاطعة.",
    "Swipe Arabic letters into a crossword.",
    "با حروف دایره واژه‌های عربی بسازید.",
  ],
  words_best: ["أنهيت المستوى {count}", "Level {count} solved", "مرحلهٔ {count} حل شد"],
  search: ["دوّر الكلمة", "Word Search", "واژه‌یاب"],
  search_tagline: [
    "اعثر على الكلمات المختبئة بين الحروف.",
    "Find the Arabic words hidden in the grid.",
    "واژه‌های عربی پنهان در جدول را بیابید.",
  ],
  search_best: ["أنهيت المستوى {count}", "Level {count} solved", "مرحلهٔ {count} حل شد"],
  paper: ["جريدة اليوم", "Today's Paper", "روزنامهٔ امروز"],
  paper_tagline: [
    "لغز جديد كل يوم، وفي بقاياه حكمة.",
    "A puzzle a day, with a saying left over.",
    "هر روز یک معما، و حکمتی پنهان در آن.",
  ],
  paper_best: ["الأعداد المحلولة: {count}", "Issues solved: {count}", "شماره‌های حل‌شده: {count}"],
  not_played: ["لم تلعبها بعد", "Not played yet", "هنوز بازی نکرده‌اید"],
  chart: ["تقدّمك", "Your progress", "پیشرفت شما"],
  chart_empty: [
    "أكمل جلسة من إحدى الألعاب ليظهر منحناك هنا.",
    "Finish a session of a game to see your curve here.",
    "یک دور از یک بازی را تمام کنید تا نمودارتان اینجا بیاید.",
  ],
  lamha_chart: [
    "زمن العرض بالملّي ثانية، والأقل أفضل",
    "Exposure in milliseconds; lower is better",
    "زمان نمایش به میلی‌ثانیه؛ کمتر بهتر است",
  ],
  dots_chart: ["نقاط كل جلسة", "Points in each session", "امتیاز هر دور"],
  squares_chart: [
    "أطول ترتيب في كل جلسة",
    "The longest order in each session",
    "بلندترین ترتیب در هر دور",
  ],
  words_chart: [
    "كلماتك في كل مستوى، مع الإضافية",
    "Words in each level, bonus words included",
    "واژه‌های هر مرحله، با واژه‌های اضافه",
  ],
  search_chart: [
    "الثواني لكل كلمة في كل مستوى، والأقل أفضل",
    "Seconds a word in each level; lower is better",
    "ثانیه برای هر واژه در هر مرحله؛ کمتر بهتر است",
  ],
  paper_chart: [
    "ثواني حلّ كل عدد، والأقل أفضل",
    "Seconds for each issue; lower is better",
    "ثانیه‌های هر شماره؛ کمتر بهتر است",
  ],
  code: ["رمز تقدّمك", "Your progress code", "کد پیشرفت شما"],
  code_text: [
    "أدخله في جهاز آخر لتكمل عليه، أو سجّل الدخول بحسابك. من يعرف الرمز يشاركك تقدّمك.",
    "Enter it on another device to carry on there, or sign in to your account. Whoever knows it shares your progress.",
    "آن را در دستگاه دیگری وارد کنید تا همان‌جا ادامه دهید، یا وارد حسابتان شوید. هر که کد را بداند در پیشرفتتان شریک است.",
  ],
  code_waiting: [
    "يظهر الرمز عند الاتصال.",
    "The code shows once you are online.",
    "کد پس از اتصال نمایان می‌شود.",
  ],
  code_shared: [
    "المرتبطون بهذا الرمز غيرك: {count}",
    "Others joined by this code: {count}",
    "دیگرانی که با این کد پیوسته‌اند: {count}",
  ],
  have_code: [
    "معك رمز من جهاز آخر؟",
    "Have a code from another device?",
    "از دستگاه دیگری کد دارید؟",
  ],
  merge: ["ادمج التقدّم", "Merge progress", "ادغام پیشرفت"],
  merged: [
    "دُمج التقدّم، وسيبقى الجهازان متزامنين.",
    "Progress merged. Both devices now stay in step.",
    "پیشرفت ادغام شد. از این پس دو دستگاه همگام می‌مانند.",
  ],
  leave: ["افصلني وأعطني رمزًا جديدًا", "Unlink me and make a new code", "جدایم کن و کد تازه بده"],
  renew: ["أعطني رمزًا جديدًا", "Make a new code", "کد تازه بده"],
  left: [
    "صار لك رمز جديد، وتقدّمك باقٍ كما هو.",
    "You have a new code, and have kept your progress.",
    "کد تازه‌ای دارید و پیشرفتتان سر جایش است.",
  ],
});

export type MindKey = keyof typeof MIND;
