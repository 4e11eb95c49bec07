import { catalog } from "@/lib/i18n/translate.ts";
import { SYNC } from "./sync.ts";

export const MIND_FRAME = catalog({
  ...SYNC,
  back: ["عودة إلى الألعاب", "Back to the games", "بازگشت به بازی‌ها"],
  how: ["طريقة اللعب", "How to play", "روش بازی"],
  got_it: ["فهمت", "Got it", "فهمیدم"],
  sound: ["الصوت", "Sound", "صدا"],
  needs_script: [
    "تحتاج هذه اللعبة إلى JavaScript. فعّله في المتصفح ثم حدّث الصفحة.",
    "This game needs JavaScript. Turn it on in your browser and reload.",
    "این بازی به JavaScript نیاز دارد. آن را در مرورگر روشن و صفحه را تازه کنید.",
  ],
  trial: [
    "تجربة للإدارة: لا يُحفظ شيء.",
    "A staff trial: nothing is saved.",
    "آزمایش مدیریت: چیزی ذخیره نمی‌شود.",
  ],
  loading: ["لحظة…", "One moment…", "یک لحظه…"],
  level_failed: [
    "تعذّر تحميل المستوى. تحقّق من اتصالك وحاول مرة أخرى.",
    "The level could not be loaded. Check your connection and try again.",
    "مرحله بارگیری نشد. اتصال را بررسی کنید و دوباره بکوشید.",
  ],
  retry: ["حاول مرة أخرى", "Try again", "تلاش دوباره"],
  start: ["ابدأ", "Start", "شروع"],
  again: ["جلسة جديدة", "Play again", "یک دور دیگر"],
  level: ["المستوى {level}", "Level {level}", "مرحلهٔ {level}"],
  next_level: ["المستوى التالي", "Next level", "مرحلهٔ بعد"],
  new_record: ["رقم قياسي جديد!", "A new best!", "رکورد تازه!"],
  session_over: ["انتهت الجلسة", "Session over", "این دور تمام شد"],
  your_best: ["أفضل رقم: {best}", "Your best: {best}", "رکورد شما: {best}"],
});

export type FrameKey = keyof typeof MIND_FRAME;
