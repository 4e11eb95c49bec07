import { catalog } from "@/lib/i18n/translate.ts";

export const MIND_HUNT = catalog({
  grid: [
    "شبكة الحروف: تنقّل بالأسهم، واضغط Enter على طرفي الكلمة",
    "Letter grid: move with the arrows, and press Enter on both ends of a word",
    "جدول حروف: با پیکان‌ها حرکت کنید و روی دو سر واژه Enter بزنید",
  ],
  to_find: ["الكلمات المطلوبة", "Words to find", "واژه‌هایی که باید بیابید"],
  found_word: ["وجدت {word}", "Found {word}", "{word} پیدا شد"],
  no_word: ["لا كلمة جديدة هنا", "No new word there", "اینجا واژهٔ تازه‌ای نیست"],
});

export type HuntKey = keyof typeof MIND_HUNT;
