import { catalog } from "@/lib/i18n/translate.ts";

export const RANKING = catalog({
  title: ["لوحات الترتيب", "Leaderboards", "جدول‌های رده‌بندی"],
  tab_all: ["الدائم", "All time", "همیشگی"],
  tab_season: ["الموسم", "Season", "فصل"],
  tab_survival: ["البقاء", "Survival", "بقا"],
  tab_ranks: ["الرتب", "Ranks", "رتبه‌ها"],
  season_of: ["موسم {month}", "The season of {month}", "فصل {month}"],
  season_ends: ["ينتهي {when}", "Ends {when}", "پایان: {when}"],
  past_seasons: ["المواسم السابقة", "Past seasons", "فصل‌های گذشته"],
  empty: [
    "لا أحد في هذه اللوحة بعد. كن الأول!",
    "Nobody is on this board yet. Be the first!",
    "هنوز کسی در این جدول نیست. اولین نفر باشید!",
  ],
  play: ["العب", "Play", "بازی کن"],
  your_place: ["ترتيبك: {rank}", "Your place: {rank}", "جایگاه شما: {rank}"],
  your_points: ["نقاطك: {points}", "Your points: {points}", "امتیاز شما: {points}"],
  why_guest: [
    "تُحفظ نقاطك، وتدخل الترتيب حين تنشئ حسابًا.",
    "Your points are kept, and enter the boards when you make an account.",
    "امتیازتان می‌ماند و با ساختن حساب وارد جدول می‌شود.",
  ],
  why_no_age: [
    "أضف شهر ميلادك إلى حسابك لتدخل الترتيب.",
    "Add your birth month to your account to be ranked.",
    "برای ورود به جدول، ماه تولدتان را به حساب بیفزایید.",
  ],
  why_young: [
    "تُحفظ نقاطك، وتدخل الترتيب حين تبلغ 16.",
    "Your points are kept, and enter the boards when you turn 16.",
    "امتیازتان می‌ماند و در 16 سالگی وارد جدول می‌شود.",
  ],
  why_held: [
    "أنت خارج الترتيب مؤقتًا.",
    "You are out of the rankings for now.",
    "فعلاً بیرون از جدول هستید.",
  ],
  why_no_points: [
    "أجب عن سؤال واحد لتدخل هذه اللوحة.",
    "One right answer puts you on this board.",
    "با یک پاسخ درست وارد این جدول می‌شوید.",
  ],
  account: ["حسابي", "My account", "حساب من"],
  your_rank: ["رتبتك: {name}", "Your rank: {name}", "رتبهٔ شما: {name}"],
  next_rank: ["الرتبة التالية: {name}", "Next: {name}", "رتبهٔ بعد: {name}"],
  top_rank: ["بلغت أعلى الرتب.", "You hold the highest rank.", "به بالاترین رتبه رسیده‌اید."],
  points_of: ["النقاط: {have} من {need}", "Points: {have} of {need}", "امتیاز: {have} از {need}"],
  answers_of: [
    "الإجابات: {have} من {need}",
    "Answers: {have} of {need}",
    "پاسخ‌ها: {have} از {need}",
  ],
  rank_needs: [
    "النقاط: {points}، الإجابات: {answers}",
    "{points} points and {answers} answers",
    "{points} امتیاز و {answers} پاسخ",
  ],
  badges: ["الأوسمة", "Badges", "نشان‌ها"],
  no_badges: [
    "لا أوسمة بعد. تأتي من المغامرة والبقاء والتحدي اليومي والمواسم.",
    "No badges yet. They come from the adventure, survival, the daily challenge and seasons.",
    "هنوز نشانی ندارید. نشان‌ها از ماجراجویی، بقا، چالش روزانه و فصل‌ها می‌آیند.",
  ],
});
