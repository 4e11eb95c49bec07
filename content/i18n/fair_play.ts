import { catalog } from "@/lib/i18n/translate.ts";

export const FAIR_PLAY = catalog({
  title: ["اللعب النظيف", "Fair play", "بازی جوانمردانه"],
  lead: [
    "نسجّل كل إجابة محسوبة ووقتها، ونبحث عمّا لا يقدر عليه إنسان. ولا تُلغى نتيجة إلا بعد مراجعة مشرف.",
    "We log each scored answer and its time, and look for what no person could do. No result is cancelled before a moderator's review.",
    "هر پاسخِ امتیازدار و زمانش را ثبت می‌کنیم و دنبال چیزی می‌گردیم که از انسان برنمی‌آید. هیچ نتیجه‌ای پیش از بررسی ناظر باطل نمی‌شود.",
  ],
  step_cleared: ["لا ملاحظات عليك.", "Your record is clean.", "پروندهٔ شما پاک است."],
  step_warned: [
    "تنبيه: بدت إجاباتك الأخيرة آلية. إن تكرر ذلك خرجت من الترتيب أسبوعًا.",
    "A warning: your recent answers looked automated. If it happens again, you leave the rankings for a week.",
    "هشدار: پاسخ‌های اخیرتان خودکار به نظر رسید. اگر تکرار شود یک هفته از جدول بیرون می‌روید.",
  ],
  step_held: [
    "بدت إجاباتك آلية مرة أخرى، فخرجت من الترتيب أسبوعًا. نقاطك محفوظة.",
    "Your answers looked automated again, which means a week out of the rankings. Your points are kept.",
    "پاسخ‌هایتان باز خودکار به نظر رسید و یک هفته از جدول بیرون می‌مانید. امتیازتان محفوظ است.",
  ],
  step_in_review: [
    "يراجع مشرف نتائجك، وأنت خارج الترتيب حتى يقرر. نقاطك محفوظة.",
    "A moderator is reviewing your results, and you are out of the rankings until then. Your points are kept.",
    "ناظری نتیجه‌هایتان را بررسی می‌کند و تا آن وقت بیرون از جدولید. امتیازتان محفوظ است.",
  ],
  step_cancelled: [
    "ألغى مشرف نقاط المنافسة والبقاء والكؤوس بعد مراجعتها.",
    "After a review, a moderator cancelled your competition points, survival record and cups.",
    "ناظر پس از بررسی، امتیاز رقابت، رکورد بقا و کاپ‌های شما را باطل کرد.",
  ],
  back_in: ["تعود إلى الترتيب {when}.", "You are back {when}.", "بازگشت: {when}."],
  details: ["التفاصيل والاعتراض", "Details and appeal", "جزئیات و اعتراض"],
  too_fast: [
    "أسرع من أن يُقرأ السؤال",
    "Quicker than a question can be read",
    "تندتر از خواندن پرسش",
  ],
  too_steady: ["بتوقيت ثابت كالآلة", "As steady as a machine", "یکنواخت مانند ماشین"],
  figures: [
    "الصحيح {accuracy}٪، الوسيط {median} م.ث، التفاوت {spread} م.ث",
    "{accuracy}% right, median {median} ms, spread {spread} ms",
    "{accuracy}٪ درست، میانه {median} میلی‌ثانیه، پراکندگی {spread} میلی‌ثانیه",
  ],
  appeal_label: [
    "إن كنا أخطأنا فأخبرنا بما حدث",
    "If we are wrong, tell us what happened",
    "اگر اشتباه کرده‌ایم، بگویید چه شد",
  ],
  appeal: ["أرسل الاعتراض", "Send the appeal", "فرستادن اعتراض"],
  appeal_open: [
    "وصل اعتراضك، وسيظهر الرد هنا.",
    "Your appeal has arrived. The answer will show here.",
    "اعتراضتان رسید. پاسخ همین‌جا نشان داده می‌شود.",
  ],
  appeal_rejected: [
    "راجع مشرف اعتراضك وأبقى القرار.",
    "A moderator read your appeal and kept the decision.",
    "ناظر اعتراضتان را خواند و تصمیم را نگه داشت.",
  ],
  queue: ["مراجعات اللعب النظيف", "Fair-play reviews", "بررسی‌های بازی جوانمردانه"],
  queue_empty: [
    "لا قضايا تنتظر. تظهر هنا المراجعات والاعتراضات.",
    "No case is waiting. Reviews and appeals show here.",
    "پرونده‌ای در انتظار نیست. بررسی‌ها و اعتراض‌ها اینجا می‌آیند.",
  ],
  chip_cleared: ["بريء", "Cleared", "تبرئه"],
  chip_warned: ["تنبيه", "Warned", "هشدار"],
  chip_held: ["خارج الترتيب", "Held out", "بیرون از جدول"],
  chip_in_review: ["للمراجعة", "For review", "برای بررسی"],
  chip_cancelled: ["نتائج ملغاة", "Cancelled", "باطل‌شده"],
  latest: ["آخر الإجابات، بالثواني", "Latest answers, in seconds", "آخرین پاسخ‌ها، به ثانیه"],
  right: ["صحيحة", "right", "درست"],
  wrong: ["خاطئة", "wrong", "نادرست"],
  reason: ["سبب القرار", "The reason for your decision", "دلیل تصمیم"],
  verdict_clear: ["برّئه", "Clear the player", "تبرئه"],
  verdict_cancel: ["ألغِ النتائج", "Cancel the results", "ابطال نتیجه‌ها"],
  verdict_reject: ["ارفض الاعتراض", "Reject the appeal", "رد اعتراض"],
});
