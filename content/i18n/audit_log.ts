import { catalog } from "@/lib/i18n/translate.ts";

export const AUDIT_LOG = catalog({
  title: ["سجل التدقيق", "Audit log", "گزارش ممیزی"],
  lead: [
    "كل تغيير إداري، الأحدث أولًا. لا يعدّله أحد.",
    "Every change by the staff, newest first. Nobody can edit it.",
    "همهٔ تغییرهای مدیریتی، از تازه‌ترین. هیچ‌کس نمی‌تواند آن را ویرایش کند.",
  ],
  empty: ["لم يُسجَّل شيء بعد.", "Nothing is on record yet.", "هنوز چیزی ثبت نشده است."],
  no_match: [
    "لا شيء يطابق. جرّب شروطًا أقل.",
    "Nothing matches. Try fewer filters.",
    "چیزی پیدا نشد. با شرط‌های کمتر بکوشید.",
  ],
  cut: [
    "بحثنا في {count} قيد. تابع في الصفحة التالية، أو حدّد تاريخًا أو شخصًا.",
    "{count} entries were searched. Go on to the next page, or narrow it by a date or a person.",
    "{count} مورد جست‌وجو شد. به صفحهٔ بعد بروید، یا تاریخ یا شخصی را مشخص کنید.",
  ],
  actor: ["الفاعل", "By", "انجام‌دهنده"],
  target: ["الهدف", "Target", "هدف"],
  name_or_id: ["اسم أو معرّف", "Name or id", "نام یا شناسه"],
  act: ["العملية", "Act", "کار"],
  result: ["النتيجة", "Result", "نتیجه"],
  from: ["من يوم", "From", "از روز"],
  to: ["إلى يوم", "To", "تا روز"],
  any: ["الكل", "Any", "همه"],
  filter: ["ابحث", "Filter", "جست‌وجو"],
  clear: ["امسح الشروط", "Clear", "پاک کردن"],
  before: ["قبل", "Before", "پیش"],
  after: ["بعد", "After", "پس"],
  value: ["القيمة", "Value", "مقدار"],
  yes: ["نعم", "Yes", "بله"],
  no: ["لا", "No", "نه"],
  server: ["الخادم", "The server", "کارساز"],
  deleted: ["حساب محذوف", "A deleted account", "حساب حذف‌شده"],
  all_changes: [
    "اعرض التغييرات ({count})",
    "Show the changes ({count})",
    "نمایش تغییرها ({count})",
  ],
  open_question: ["افتح السؤال", "Open the question", "باز کردن پرسش"],
});
