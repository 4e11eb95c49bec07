import { catalog } from "@/lib/i18n/translate.ts";

export const MIND_REFUSALS = catalog({
  bad_progress: [
    "تقدّم هذا الجهاز تالف أو غير ممكن، فرجعنا إلى آخر نسخة محفوظة.",
    "This device's progress was damaged or impossible, so the saved copy stands.",
    "پیشرفت این دستگاه خراب یا ناممکن بود؛ نسخهٔ ذخیره‌شده برجا ماند.",
  ],
  bad_progress_code: [
    "رمز التقدّم {count} رقمًا. انسخه كما يظهر في جهازك الآخر.",
    "A progress code has {count} digits. Copy it as your other device shows it.",
    "کد پیشرفت {count} رقم دارد. آن را همان‌طور که در دستگاه دیگرتان است بنویسید.",
  ],
  no_level: [
    "لا يوجد مستوى بهذا الرقم. اختر من 1 إلى {count}.",
    "There is no such level. Choose from 1 to {count}.",
    "چنین مرحله‌ای نیست. از 1 تا {count} انتخاب کنید.",
  ],
  no_progress_code: [
    "لا يوجد تقدّم بهذا الرمز. راجع أرقامه وحاول مرة أخرى.",
    "No progress has that code. Check its digits and try again.",
    "پیشرفتی با این کد نیست. رقم‌ها را بررسی کنید و دوباره بکوشید.",
  ],
});
