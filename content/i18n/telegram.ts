import { catalog } from "@/lib/i18n/translate.ts";

/** Around the Mini App's pages. */
export const SHELL = catalog({
  opening: ["لحظة…", "One moment…", "یک لحظه…"],
  outside: [
    "هذه الصفحة تُفتح من داخل تيليجرام",
    "This page opens inside Telegram",
    "این صفحه از داخل تلگرام باز می‌شود",
  ],
  to_telegram: ["افتح في تيليجرام", "Open in Telegram", "باز کردن در تلگرام"],
  to_site: ["العب في المتصفح", "Play in the browser", "بازی در مرورگر"],
  ended: ["انتهت جلستك", "You are signed out", "از حساب خارج شده‌اید"],
  ended_is: [
    "لتواصل اللعب، أغلق هذه النافذة وافتح اللعبة من تيليجرام مرة أخرى.",
    "To play on, close this window and open the game from Telegram again.",
    "برای ادامه، این پنجره را ببندید و بازی را دوباره از تلگرام باز کنید.",
  ],
  offline: ["تعذّر الاتصال.", "No connection.", "اتصال برقرار نشد."],
  retry: ["أعد المحاولة", "Try again", "تلاش دوباره"],
  invitation: [
    "تعال نلعب في لمّة! ⚔️",
    "Come and play me on Lamma! ⚔️",
    "بیا با هم مسابقه بدهیم! ⚔️",
  ],
});

/** The account's page about Telegram. */
export const TELEGRAM = catalog({
  telegram: ["تيليجرام", "Telegram", "تلگرام"],
  linked: [
    "حسابك مربوط بتيليجرام، والبوت يخبرك حين يأتي دورك.",
    "Your account is linked to Telegram, and the bot tells you when it is your turn.",
    "حسابتان به تلگرام وصل است و ربات نوبتتان را خبر می‌دهد.",
  ],
  unlinked: [
    "اربط حسابك بتيليجرام ليخبرك البوت حين يأتي دورك.",
    "Link your account to Telegram, and the bot will tell you when it is your turn.",
    "حسابتان را به تلگرام وصل کنید تا ربات نوبتتان را خبر دهد.",
  ],
  how: ["طريقة الربط", "How to link", "روش وصل کردن"],
  how_is: [
    "افتح اللعبة في تيليجرام، ثم حسابي، ثم تيليجرام، واكتب اسمك وكلمة مرورك في «لديّ حساب».",
    "Open the game in Telegram, go to your account, then Telegram, and give your name and password under “I already have an account”.",
    "بازی را در تلگرام باز کنید، به حساب و سپس تلگرام بروید و در «از قبل حساب دارم» نام و گذرواژه‌تان را بنویسید.",
  ],
  silent: ["لا تصلك رسائل؟", "No messages?", "پیامی نمی‌رسد؟"],
  silent_is: [
    "افتح محادثة البوت وابدأها، ليُسمح له بمراسلتك.",
    "Open the bot's chat and start it, so that it may write to you.",
    "گفت‌وگوی ربات را باز و شروع کنید تا اجازهٔ پیام دادن داشته باشد.",
  ],
  to_bot: ["افتح البوت", "Open the bot", "باز کردن ربات"],
  birth: ["ادخل الترتيب", "Join the rankings", "ورود به جدول برترین‌ها"],
  birth_is: [
    "نحتاج إلى شهر ميلادك، ولا يراه أحد.",
    "We need your birth month. Nobody sees it.",
    "ماه تولدتان را لازم داریم. کسی آن را نمی‌بیند.",
  ],
  save: ["احفظ", "Save", "ذخیره"],
  link: ["لديّ حساب", "I already have an account", "از قبل حساب دارم"],
  link_is: [
    "العب به هنا أيضًا، بعملاته وكؤوسه.",
    "Play with it here too, with its coins and cups.",
    "با همان حساب و سکه‌ها و کاپ‌هایش اینجا هم بازی کنید.",
  ],
  link_sure: [
    "أفهم أن حساب {name} الذي ألعب به الآن سيُحذف مع مبارزاته وعملاته وملفات أطفاله.",
    "I understand that {name}, the account that I am playing with now, will be deleted with its duels, coins and children's profiles.",
    "می‌دانم حساب {name} که الان با آن بازی می‌کنم، با دوئل‌ها، سکه‌ها و نمایه‌های کودکانش حذف می‌شود.",
  ],
  link_do: ["اربط الحساب", "Link the account", "وصل کردن حساب"],
  unlink: ["افصل تيليجرام", "Unlink Telegram", "جدا کردن تلگرام"],
  unlink_is: [
    "تتوقف الرسائل، ولا يدخل تيليجرام إلى هذا الحساب.",
    "Messages stop, and Telegram no longer opens this account.",
    "پیام‌ها قطع می‌شود و تلگرام دیگر این حساب را باز نمی‌کند.",
  ],
  prove: [
    "قبل أي حذف أو تغيير حساس، أغلق اللعبة وافتحها من تيليجرام مرة أخرى.",
    "Before a deletion or a sensitive change, close the game and open it from Telegram again.",
    "پیش از حذف یا تغییر حساس، بازی را ببندید و دوباره از تلگرام باز کنید.",
  ],
});
