import { catalog } from "@/lib/i18n/translate.ts";

export const STAGE_TABLE = catalog({
  title: ["جدول المراحل", "Stage table", "جدول مرحله‌ها"],
  lead: [
    "يسري التغيير على المحاولات الجديدة. من بدأ مرحلة يكملها كما بدأها.",
    "A change holds for new attempts. Whoever has begun a stage finishes it as it was.",
    "تغییر برای تلاش‌های تازه است. هر که مرحله‌ای را آغاز کرده، آن را به همان شکل تمام می‌کند.",
  ],
  total: ["مجموع الأسئلة", "Questions in all", "جمع پرسش‌ها"],
  approved: ["المجموع المعتمد", "Approved total", "جمع مصوب"],
  changed: ["مراحل معدّلة", "Stages changed", "مرحله‌های تغییریافته"],
  recorded_reason: [
    "سبب الفرق المسجَّل:",
    "The recorded reason for the difference:",
    "دلیل ثبت‌شدهٔ اختلاف:",
  ],
  span: ["{from}–{to}", "{from}–{to}", "{from}–{to}"],
  stage: ["المرحلة", "Stage", "مرحله"],
  questions: ["الأسئلة", "Questions", "پرسش‌ها"],
  difficulty: ["الصعوبة", "Difficulty", "دشواری"],
  hearts: ["القلوب", "Hearts", "قلب‌ها"],
  shipped_as: [
    "الأصل: الأسئلة {questions}، {difficulty}، القلوب {hearts}",
    "Shipped: {questions} questions, {difficulty}, hearts {hearts}",
    "اصل: {questions} پرسش، {difficulty}، {hearts} قلب",
  ],
  now_stored: [
    "حفظ غيرك: الأسئلة {questions}، {difficulty}، القلوب {hearts}",
    "Someone else saved: {questions} questions, {difficulty}, hearts {hearts}",
    "دیگری ذخیره کرد: {questions} پرسش، {difficulty}، {hearts} قلب",
  ],
  reason: [
    "السبب (لازم إن خالف المجموع {approved})",
    "Reason (needed if the total is not {approved})",
    "دلیل (اگر جمع {approved} نباشد لازم است)",
  ],
  save: ["احفظ هذه المراحل", "Save these stages", "ذخیرهٔ این مرحله‌ها"],
  restore: ["استعد الجدول الأصلي", "Restore the shipped table", "بازگرداندن جدول اصلی"],
  restore_warning: [
    "هذا يلغي كل التعديلات. المراحل المعدّلة: {count}.",
    "This undoes every edit. Stages changed: {count}.",
    "همهٔ ویرایش‌ها برمی‌گردد. مرحله‌های تغییریافته: {count}.",
  ],
  restore_all: ["استعد كل المراحل", "Restore every stage", "بازگرداندن همهٔ مرحله‌ها"],
  done_save: ["حُفظ الجدول.", "The table is saved.", "جدول ذخیره شد."],
  done_restore: ["عاد الجدول الأصلي.", "The shipped table is back.", "جدول اصلی بازگشت."],
});
