import { catalog } from "@/lib/i18n/translate.ts";

export const INSTALL = catalog({
  title: ["ثبّت لمّة", "Install Lamma", "لمّه را نصب کنید"],
  install: ["ثبّت", "Install", "نصب"],
  dismiss: ["ليس الآن", "Not now", "حالا نه"],
  step_1: [
    "اضغط زر المشاركة في المتصفح.",
    "Tap the browser's Share button.",
    "دکمهٔ هم‌رسانی مرورگر را بزنید.",
  ],
  step_2: [
    "اختر «إضافة إلى الشاشة الرئيسية».",
    "Choose “Add to Home Screen”.",
    "«افزودن به صفحهٔ اصلی» را انتخاب کنید.",
  ],
});
