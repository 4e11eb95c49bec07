import { catalog } from "@/lib/i18n/translate.ts";

export const MEDIA = catalog({
  picture: ["صورة السؤال", "The question's picture", "تصویر پرسش"],
  answer_picture: ["صورة الإجابة", "The answer's picture", "تصویر پاسخ"],
  video: ["مقطع السؤال", "The question's video", "ویدیوی پرسش"],
  zoom_in: ["تكبير", "Zoom in", "بزرگ‌نمایی"],
  zoom_out: ["تصغير", "Zoom out", "کوچک‌نمایی"],
  play_clip: ["شغّل المقطع", "Play the clip", "پخش صدا"],
  stop_clip: ["أوقف المقطع", "Pause the clip", "توقف صدا"],
  clip_failed: [
    "تعذّر تحميل المقطع. اضغط لتعيد المحاولة.",
    "The clip did not load. Press to try again.",
    "صدا بار نشد. برای تلاش دوباره بزنید.",
  ],
  replay: ["من البداية", "Replay", "از اول"],
  seconds: ["{count} ث", "{count} s", "{count} ثانیه"],
  machine_translated: ["ترجمة آلية", "Machine translated", "ترجمهٔ ماشینی"],
  also_right: ["يُقبل أيضًا: {answers}", "Also right: {answers}", "این هم درست است: {answers}"],
});

export type MediaKey = keyof typeof MEDIA;
