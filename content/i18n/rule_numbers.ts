import { catalog } from "@/lib/i18n/translate.ts";

export const RULE_NUMBERS = catalog({
  title: ["القواعد والرتب", "Rules and ranks", "قاعده‌ها و رتبه‌ها"],
  lead: [
    "الأرقام التي يلعب بها الخادم. لا تُعدَّل من هنا.",
    "The numbers that the server plays by. They cannot be edited here.",
    "عددهایی که سرور با آن‌ها بازی می‌کند. از اینجا ویرایش نمی‌شوند.",
  ],
  adventure: ["المغامرة", "The adventure", "ماجراجویی"],
  survival: ["البقاء", "Survival", "بقا"],
  daily: ["تحدي اليوم", "The daily challenge", "چالش روزانه"],
  duels: ["المبارزات", "Duels", "دوئل‌ها"],
  ranks: ["الرتب", "Ranks", "رتبه‌ها"],
  seconds: ["ثواني السؤال", "Seconds for a question", "ثانیه‌های هر پرسش"],
  questions: ["عدد الأسئلة", "Questions", "شمار پرسش‌ها"],
  first_hearts: ["قلوب البداية", "Hearts to start with", "قلب‌های آغاز"],
  daily_hearts: [
    "قلوب تعود يوميًا عند الصفر",
    "Hearts that come back daily at zero",
    "قلب‌هایی که روزانه در صفر برمی‌گردند",
  ],
  stages_per_help: ["المراحل لكل مساعدة", "Stages for each help", "مرحله برای هر کمک"],
  right_points: ["نقاط الإجابة الصحيحة", "Points for a right answer", "امتیاز پاسخ درست"],
  speed: [
    "مكافأة بقاء أكثر من {percent}٪ من الوقت",
    "Bonus with over {percent}% of the time left",
    "پاداش ماندن بیش از {percent}٪ زمان",
  ],
  combo: [
    "مكافأة {count} إجابات صحيحة متتالية",
    "Bonus for {count} right in a row",
    "پاداش {count} پاسخ درست پیاپی",
  ],
  stars: [
    "نقاط الإنجاز عند {percent}٪ (النجوم: {stars})",
    "Achievement points at {percent}% right ({stars} stars)",
    "امتیاز دستاورد با {percent}٪ درست ({stars} ستاره)",
  ],
  lives: ["الأخطاء التي تنهي الجولة", "Misses that end a run", "خطاهایی که دور را تمام می‌کند"],
  daily_reward: [
    "نقاط الإنجاز عند الإكمال",
    "Achievement points for finishing",
    "امتیاز دستاورد برای پایان",
  ],
  turn_hours: ["ساعات الدور", "Hours for a turn", "ساعت‌های هر نوبت"],
  starting_coins: ["عملات البداية", "Coins to start with", "سکه‌های آغاز"],
});
