import { catalog } from "@/lib/i18n/translate.ts";

export const PICTURE_DESK = catalog({
  title: ["الوسائط", "Media", "رسانه‌ها"],
  wanting: ["تنتظر صورة ({count})", "Waiting for a picture ({count})", "منتظر تصویر ({count})"],
  none_wanting: [
    "لا سؤال ينتظر صورة. يأتي إلى هنا ما عُلِّم في المحرّر بأنه لا يُلعب دونها.",
    "No question waits for a picture. One comes here when the editor marks it as needing one.",
    "پرسشی منتظر تصویر نیست. پرسشی که در ویرایشگر نیازمند تصویر نشان شود اینجا می‌آید.",
  ],
  stored: ["الصور المحفوظة ({count})", "Stored pictures ({count})", "تصویرهای ذخیره‌شده ({count})"],
  none_stored: [
    "لم تُحفظ صورة بعد. افتح أي سؤال واختر «الصورة».",
    "No picture is stored yet. Open any question and choose “Picture”.",
    "هنوز تصویری ذخیره نشده است. پرسشی را باز کنید و «تصویر» را بزنید.",
  ],
  no_credit: ["بلا نسبة", "No credit", "بی‌انتساب"],
  choose: ["اختر صورة", "Choose a picture", "انتخاب تصویر"],
  present: ["الصورة الحالية", "The present picture", "تصویر کنونی"],
  tmdb: ["من TMDB", "From TMDB", "از TMDB"],
  tmdb_off: [
    "البحث في TMDB يحتاج إلى مفتاح يضعه مشغّل الموقع في {setting}.",
    "Searching TMDB needs a key, which the operator sets as {setting}.",
    "جست‌وجو در TMDB کلیدی می‌خواهد که گردانندهٔ سایت در {setting} می‌گذارد.",
  ],
  tmdb_query: ["اسم الفيلم أو المسلسل", "A film or a series", "نام فیلم یا سریال"],
  find: ["بحث", "Search", "جست‌وجو"],
  no_titles: [
    "لا نتيجة. جرّب الاسم الأصلي.",
    "Nothing found. Try the original title.",
    "چیزی پیدا نشد. نام اصلی را امتحان کنید.",
  ],
  no_stills: [
    "لا لقطات خالية من الكتابة لهذا العمل. اختر غيره أو ارفع صورة.",
    "This title has no stills without lettering. Choose another, or upload one.",
    "این اثر نمای بی‌نوشته ندارد. اثر دیگری انتخاب کنید یا تصویری بارگذاری کنید.",
  ],
  use_still: ["استخدم اللقطة {n}", "Use still {n}", "به کار بردن نمای {n}"],
  tmdb_terms: [
    "للاستخدام غير التجاري. تُجلب الصورة من جديد قبل ستة أشهر، وإلا حُذفت.",
    "For non-commercial use. A picture is fetched anew within six months, or else deleted.",
    "برای کاربرد غیرتجاری. تصویر پیش از شش ماه دوباره گرفته می‌شود وگرنه پاک می‌شود.",
  ],
  upload: ["ارفع صورة", "Upload a picture", "بارگذاری تصویر"],
  choose_file: ["اختر صورة", "Choose a picture", "انتخاب تصویر"],
  file: [
    "الملف، حتى {megabytes} ميغابايت",
    "The file, up to {megabytes} MB",
    "فایل، تا {megabytes} مگابایت",
  ],
  credit: [
    "صاحب الصورة وترخيصها، ويظهر مع الجواب",
    "Its maker and licence, shown with the answer",
    "سازنده و مجوز، که با پاسخ نشان داده می‌شود",
  ],
  needs_none: ["لا يحتاج صورة", "It needs none", "تصویر نمی‌خواهد"],
  remove: ["أزل الصورة", "Remove the picture", "برداشتن تصویر"],
  withdraw: ["اسحب السؤال", "Withdraw the question", "برداشتن پرسش"],
  to_question: ["افتح السؤال", "Open the question", "باز کردن پرسش"],
});
