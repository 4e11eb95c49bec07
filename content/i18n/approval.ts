import { catalog } from "@/lib/i18n/translate.ts";

export const APPROVAL = catalog({
  title: ["الاعتماد بالفئة", "Approve by category", "تأیید دسته‌ای"],
  lead: [
    "يستطيع وليّ الأمر أو صاحب الموقع قصر اللعب على ما اعتمده إنسان. اختر فئة واقرأها، {size} سؤالًا في كل صفحة.",
    "A parent, or the owner, can limit play to what a person approved. Choose a category and read it through, {size} questions a sheet.",
    "والدین یا صاحب سایت می‌توانند بازی را به پرسش‌های تأییدشده محدود کنند. دسته‌ای را انتخاب کنید و بخوانید؛ هر برگ {size} پرسش.",
  ],
  progress: [
    "المعتمَد {approved} من {playable}",
    "{approved} of {playable} approved",
    "{approved} از {playable} تأیید شده",
  ],
  how: [
    "أزل العلامة عن أي سؤال تشكّ فيه، فيبقى بلا اعتماد. الاعتماد يشمل كل لغات السؤال.",
    "Untick any question that you doubt, and it stays unapproved. Approval covers all of a question's languages.",
    "تیک هر پرسشی را که به آن شک دارید بردارید تا تأییدنشده بماند. تأیید همهٔ زبان‌های پرسش را در بر می‌گیرد.",
  ],
  tick: ["اعتمد", "Approve", "تأیید"],
  open: ["افتح", "Open", "باز کن"],
  approve: ["اعتمد المحدَّد", "Approve the ticked", "تأیید تیک‌خورده‌ها"],
  approve_next: ["اعتمد المحدَّد وتابع", "Approve the ticked and go on", "تأیید تیک‌خورده‌ها و ادامه"],
  approved: ["الأسئلة التي اعتُمدت: {count}.", {
    one: "1 question approved.",
    other: "{count} questions approved.",
  }, "{count} پرسش تأیید شد."],
  all_categories: ["كل الفئات", "All categories", "همهٔ دسته‌ها"],
  finished: [
    "بلغت آخر هذه الفئة.",
    "You have reached the end of this category.",
    "به پایان این دسته رسیدید.",
  ],
  again: ["عُد إلى ما تركته", "Go back to those left", "بازگشت به جامانده‌ها"],
});
