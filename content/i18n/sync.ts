import { catalog } from "@/lib/i18n/translate.ts";

export const SYNC = catalog({
  sync_saved: ["تقدّمك محفوظ", "Your progress is saved", "پیشرفتتان ذخیره شده"],
  sync_waiting: ["بانتظار المزامنة…", "Waiting to sync…", "در انتظار همگام‌سازی…"],
  sync_offline: [
    "لا اتصال. نحفظ على هذا الجهاز ونرسل لاحقًا.",
    "Offline. Kept on this device, to be sent later.",
    "آفلاین. روی همین دستگاه می‌ماند و بعداً فرستاده می‌شود.",
  ],
  sync_refused: [
    "لم يُقبل آخر تغيير، وما حُفظ قبله سليم.",
    "The last change was refused. What was saved before is safe.",
    "آخرین تغییر پذیرفته نشد. آنچه پیش‌تر ذخیره شده سالم است.",
  ],
  sync_cannot_save: [
    "تعذّر الحفظ على هذا الجهاز. ما تلعبه دون اتصال سيضيع.",
    "This device cannot save. What you play offline will be lost.",
    "این دستگاه نمی‌تواند ذخیره کند. آنچه آفلاین بازی کنید از دست می‌رود.",
  ],
});

export type SyncKey = keyof typeof SYNC;
