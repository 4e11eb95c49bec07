import { catalog } from "@/lib/i18n/translate.ts";

export const SERVER = catalog({
  title: ["الخادم والنسخ الاحتياطي", "Server and backup", "سرور و پشتیبان"],
  backup: ["النسخة الاحتياطية", "Backup", "نسخهٔ پشتیبان"],
  backup_lead: [
    "ملف واحد فيه كل ما حُفظ، ومنه الحسابات وبيانات الأطفال. احفظه في مكان آمن. يستمر اللعب أثناء التنزيل.",
    "One file with everything stored, accounts and children's data too. Keep it somewhere safe. Play goes on while it downloads.",
    "یک فایل با همهٔ داده‌ها، از جمله حساب‌ها و داده‌های کودکان. آن را جای امنی نگه دارید. هنگام دریافت، بازی ادامه دارد.",
  ],
  download: ["نزّل نسخة احتياطية", "Download a backup", "دریافت نسخهٔ پشتیبان"],
  to_restore: [
    "لاستعادتها، شغّل هذا الأمر على مجلد بيانات فارغ:",
    "To restore it, run this on an empty data folder:",
    "برای بازیابی، این فرمان را روی پوشهٔ دادهٔ خالی اجرا کنید:",
  ],
  readings: ["حالة الخادم", "The server now", "وضعیت سرور"],
  readings_lead: [
    "أرقام هذه العملية منذ تشغيلها.",
    "This process's figures, since it started.",
    "آمار این فرایند از زمان آغاز آن.",
  ],
  uptime: ["ساعات التشغيل", "Hours running", "ساعت‌های کار"],
  memory: ["الذاكرة (ميغابايت)", "Memory (MB)", "حافظه (مگابایت)"],
  rooms: ["الغرف المفتوحة", "Open rooms", "اتاق‌های باز"],
  sockets: ["الأجهزة المتصلة", "Connected devices", "دستگاه‌های متصل"],
  requests: ["الطلبات", "Requests", "درخواست‌ها"],
  faults: ["الأعطال", "Faults", "خطاها"],
});
