import { catalog } from "@/lib/i18n/translate.ts";

export const TELEGRAM_REFUSALS = catalog({
  bad_init_data: [
    "لم نتمكن من التحقق من دخولك. أغلق اللعبة وافتحها من تيليجرام مرة أخرى.",
    "We could not verify your sign-in. Close the game and open it from Telegram again.",
    "نتوانستیم ورودتان را تأیید کنیم. بازی را ببندید و دوباره از تلگرام بازش کنید.",
  ],
  bad_webhook_secret: [
    "هذا الطلب لم يأتِ من تيليجرام.",
    "That request did not come from Telegram.",
    "این درخواست از تلگرام نیامده است.",
  ],
  launch_again: [
    "لنتأكد أنك صاحب الحساب، أغلق اللعبة وافتحها من تيليجرام ثم أعد المحاولة.",
    "So that we know it is you, close the game, open it from Telegram, then try once more.",
    "برای اینکه بدانیم خودتان هستید، بازی را ببندید، از تلگرام باز کنید و دوباره امتحان کنید.",
  ],
  has_telegram: [
    "ذلك الحساب مربوط بمستخدم آخر في تيليجرام. افصله من صفحة الحساب أولًا.",
    "That account is linked to another Telegram user. Unlink it on its account page first.",
    "آن حساب به کاربر دیگری در تلگرام وصل است. اول از صفحهٔ همان حساب جدایش کنید.",
  ],
});
