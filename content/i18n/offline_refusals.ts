import { catalog } from "@/lib/i18n/translate.ts";

export const OFFLINE_REFUSALS = catalog({
  bad_offline_play: [
    "ما لُعب دون اتصال وصل تالفًا أو غير ممكن، فلم يُحسب. ما حُفظ قبله سليم.",
    "What was played offline arrived damaged or impossible, and did not count. What was saved before is safe.",
    "آنچه آفلاین بازی شد خراب یا ناممکن رسید و حساب نشد. آنچه پیش‌تر ذخیره شده سالم است.",
  ],
  download_expired: [
    "انتهت صلاحية هذا التنزيل، فلم يُحسب ما لُعب منه. نزّله من جديد.",
    "That download has expired, so what was played from it did not count. Download it again.",
    "اعتبار این دانلود تمام شده و بازی‌اش حساب نشد. دوباره دانلودش کنید.",
  ],
  not_downloadable: [
    "هذه الفئة تحتاج إلى اتصال، فلا يمكن تنزيلها.",
    "That category needs a connection, so it cannot be downloaded.",
    "این دسته به اینترنت نیاز دارد و دانلود نمی‌شود.",
  ],
  stage_too_far: [
    "يمكنك التنزيل حتى المرحلة {stage}. تقدّم قليلًا ثم عد.",
    "You can download up to stage {stage}. Play on, then come back.",
    "تا مرحلهٔ {stage} را می‌توانید دانلود کنید. کمی پیش بروید و برگردید.",
  ],
  no_unseen_questions: [
    "لا تكفي الأسئلة التي لم ترها لهذه المرحلة الآن. حاول بعد أيام.",
    "There are not enough questions that you have not seen for this stage. Try again in a few days.",
    "سؤال‌های ندیده برای این مرحله کافی نیست. چند روز دیگر دوباره بکوشید.",
  ],
  hearts_spent_elsewhere: [
    "نفدت قلوبك على جهاز آخر، فلم تُحسب المرحلة {stage} التي لُعبت دون اتصال.",
    "Your hearts ran out on another device, so stage {stage}, played offline, did not count.",
    "قلب‌هایتان روی دستگاه دیگری تمام شد و مرحلهٔ {stage} که آفلاین بازی شد حساب نشد.",
  ],
});
