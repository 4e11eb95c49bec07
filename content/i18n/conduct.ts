import { catalog } from "@/lib/i18n/translate.ts";

export const CONDUCT = catalog({
  report_name: ["أبلغ عن اسم", "Report a name", "گزارش یک نام"],
  report_lead: [
    "هل رأيت اسمًا مسيئًا أو ينتحل شخصية غيره؟ يراجعه مشرف، ولا يعرف صاحبه من أبلغ.",
    "Is a name offensive, or posing as someone else? A moderator looks at it. Its owner never learns who reported it.",
    "نامی توهین‌آمیز است یا خود را جای دیگری جا زده؟ ناظر آن را می‌بیند و صاحبش نمی‌فهمد چه کسی گزارش داده است.",
  ],
  which_name: ["أي اسم؟", "Which name?", "کدام نام؟"],
  choose: ["اختر اسمًا", "Choose a name", "نامی انتخاب کنید"],
  send_report: ["أرسل البلاغ", "Send the report", "فرستادن گزارش"],
  report_sent: [
    "وصل بلاغك، شكرًا لك.",
    "Thank you. Your report has arrived.",
    "گزارشتان رسید. سپاسگزاریم.",
  ],
  no_names: [
    "لا توجد هنا أسماء لاعبين آخرين.",
    "There are no other players' names here.",
    "اینجا نام بازیکن دیگری نیست.",
  ],
  back: ["رجوع", "Back", "بازگشت"],
  name_was_reset: [
    "غيّر مشرف اسمك بعد بلاغ. ما زال اسمك القديم يصلح لتسجيل الدخول.",
    "A moderator replaced your name after a report. The old one still signs you in.",
    "ناظر پس از یک گزارش نامتان را عوض کرد. هنوز با نام پیشین می‌توانید وارد شوید.",
  ],
  choose_name: ["اختر اسمًا جديدًا", "Choose a new name", "نام تازه‌ای انتخاب کنید"],
  banned: ["أُوقفت عن اللعب مؤقتًا", "You are banned for a while", "بازی شما موقتاً تعلیق شده است"],
  not_banned: ["لا إيقاف عليك", "You are not banned", "شما تعلیق نشده‌اید"],
  to_games: ["إلى الألعاب", "To the games", "رفتن به بازی‌ها"],
  ban_ends: [
    "ينتهي الإيقاف {when} ({date}).",
    "The ban ends {when} ({date}).",
    "پایان تعلیق: {when} ({date}).",
  ],
  ban_reason: ["السبب:", "The reason:", "دلیل:"],
  progress_kept: [
    "نقاطك وتقدّمك محفوظة.",
    "Your points and progress are kept.",
    "امتیازها و پیشرفتتان محفوظ است.",
  ],
  appeal_label: [
    "هل تراه خطأ؟ أخبرنا لماذا",
    "Is it a mistake? Tell us why",
    "اشتباه شده است؟ بگویید چرا",
  ],
  appeal: ["أرسل الاعتراض", "Send the appeal", "فرستادن اعتراض"],
  appeal_open: [
    "اعتراضك ينتظر مشرفًا.",
    "Your appeal is waiting for a moderator.",
    "اعتراضتان در انتظار ناظر است.",
  ],
  appeal_rejected: [
    "قرأ مشرف اعتراضك وأبقى الإيقاف.",
    "A moderator read your appeal and kept the ban.",
    "ناظر اعتراضتان را خواند و تعلیق را نگه داشت.",
  ],
  your_data: ["نزّل بياناتك أو احذفها", "Download or delete your data", "دریافت یا حذف داده‌هایتان"],
});
