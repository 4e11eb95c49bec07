import { catalog } from "@/lib/i18n/translate.ts";

export const ROOM_REPORT = catalog({
  title: ["أبلغ عن سؤال", "Report a question", "گزارش یک پرسش"],
  lead: [
    "اختر ما الخطأ، وسيراه المراجعون دون اسمك.",
    "Say what is wrong. The reviewers see it without your name.",
    "بگویید چه ایرادی دارد. بازبین‌ها آن را بی‌نام شما می‌بینند.",
  ],
  none: [
    "يمكنك الإبلاغ عن السؤال بعد أن يُكشف جوابه.",
    "You can report a question once its answer has been shown.",
    "پس از آشکار شدن پاسخ می‌توانید پرسش را گزارش کنید.",
  ],
  back: ["عودة إلى اللعبة", "Back to the game", "بازگشت به بازی"],
});
