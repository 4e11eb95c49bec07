import { catalog } from "@/lib/i18n/translate.ts";

export const SOLO_REFUSALS = catalog({
  answer_late: [
    "وصل هذا بعد انتهاء الوقت، فلم يُحتسب.",
    "That arrived after the time ran out, so it did not count.",
    "وقت تمام شده بود و این حرکت حساب نشد.",
  ],
  question_closed: [
    "هذا السؤال انتهى من قبل، ولم يتغيّر شيء.",
    "That question is already settled. Nothing has changed.",
    "این پرسش قبلاً تمام شده است. چیزی تغییر نکرد.",
  ],
  not_your_attempt: [
    "هذه ليست محاولتك الحالية، ولم يتغيّر شيء.",
    "That is not the attempt you are playing. Nothing has changed.",
    "این صفحه مربوط به بازی قبلی شما بود. چیزی تغییر نکرد.",
  ],
  help_used: [
    "كل مساعدة تُستخدم مرة واحدة في السؤال.",
    "Each help can be used once a question.",
    "در هر پرسش، از هر کمک فقط یک بار می‌توانید استفاده کنید.",
  ],
  help_not_owned: [
    "لا تملك هذه المساعدة. تختار واحدة بعد كل خمس مراحل من المغامرة.",
    "You do not have that help. You choose one after every five stages of the adventure.",
    "این کمک را ندارید. پس از هر پنج مرحلهٔ ماجراجویی یکی انتخاب می‌کنید.",
  ],
  no_help_owed: [
    "لا مساعدة تنتظر اختيارك الآن. تأتي واحدة بعد كل خمس مراحل.",
    "No help is waiting to be chosen. One comes after every five stages.",
    "فعلاً کمکی برای انتخاب ندارید. پس از هر پنج مرحله یکی می‌گیرید.",
  ],
  stage_locked: [
    "هذه المرحلة مغلقة. أكمل المرحلة {stage} أولًا.",
    "That stage is locked. Finish stage {stage} first.",
    "این مرحله قفل است. اول مرحلهٔ {stage} را تمام کنید.",
  ],
  no_hearts: [
    "نفدت قلوبك، وقد أخذت قلبَي اليوم. التدريب مفتوح دائمًا.",
    "You are out of hearts, and have had today's two. Practice is always open.",
    "قلب‌هایتان تمام شده و دو قلب امروز را گرفته‌اید. تمرین همیشه باز است.",
  ],
  daily_done: [
    "أنهيت تحدي اليوم. موعدنا غدًا.",
    "You have finished today's challenge. There is a new one tomorrow.",
    "چالش امروز را تمام کرده‌اید. فردا چالش تازه‌ای هست.",
  ],
  already_reported: [
    "وصلنا بلاغك عن هذا السؤال من قبل.",
    "We already have your report of this question.",
    "گزارش شما دربارهٔ این پرسش قبلاً ثبت شده است.",
  ],
  too_many_reports: [
    "أرسلت بلاغات كثيرة. انتظر دقيقة ثم حاول.",
    "That is a lot of reports. Wait a minute and try again.",
    "گزارش‌های زیادی فرستادید. یک دقیقه صبر کنید و دوباره امتحان کنید.",
  ],
});
