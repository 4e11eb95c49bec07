import { catalog } from "@/lib/i18n/translate.ts";

export const FACTORY = catalog({
  title: ["مصنع الأسئلة", "Question factory", "کارخانهٔ سؤال"],
  lead: [
    "اكتب سؤالًا يلعبه الجميع، واربح {coins} عملة عند قبوله.",
    "Write a question for everyone to play. Earn {coins} coins when it is approved.",
    "پرسشی طرح کنید تا همه بازی کنند. با تأییدش {coins} سکه می‌گیرید.",
  ],
  write: ["سؤال جديد", "A new question", "پرسش تازه"],
  left: [
    "بقي اليوم {left} من {max}",
    "{left} of {max} left today",
    "امروز {left} از {max} مانده",
  ],
  day_full: [
    "هذا يكفي لليوم، شكرًا لك! يمكنك إرسال المزيد {when}.",
    "That is all for today, thank you! You can send more {when}.",
    "سهم امروزتان تمام شد، سپاس! {when} می‌توانید دوباره بفرستید.",
  ],
  text: ["السؤال", "Question", "متن پرسش"],
  text_hint: [
    "قصير، وله إجابة واحدة، ويُفهم دون الخيارات.",
    "Short, with one answer, and clear without its options.",
    "کوتاه باشد، یک پاسخ داشته باشد و بدون گزینه‌ها هم فهمیده شود.",
  ],
  answer: ["الإجابة الصحيحة", "Right answer", "پاسخ درست"],
  wrong: ["الخيار الخاطئ {n}", "Wrong option {n}", "گزینهٔ نادرست {n}"],
  category: ["الفئة", "Category", "دسته"],
  choose: ["اختر فئة", "Choose a category", "یک دسته انتخاب کنید"],
  written_in: ["لغة السؤال", "The question's language", "زبان پرسش"],
  source_label: ["المصدر (اختياري)", "Source (optional)", "منبع (اختیاری)"],
  source_hint: ["كتاب أو رابط", "A book or a link", "نام کتاب یا پیوند"],
  source: ["المصدر:", "Source:", "منبع:"],
  send: ["أرسل للمراجعة", "Send for review", "ارسال برای بررسی"],
  terms: [
    "يبقى السؤال المقبول في اللعبة، دون اسمك.",
    "An approved question stays in the game, without your name.",
    "پرسش تأییدشده بدون نام شما در بازی می‌ماند.",
  ],
  sent: [
    "وصل سؤالك! تابع حالته في «أسئلتك».",
    "Your question is in! Follow it under “Your questions”.",
    "پرسشتان رسید! وضعیتش را در «پرسش‌های شما» ببینید.",
  ],
  yours: ["أسئلتك", "Your questions", "پرسش‌های شما"],
  familiar: [
    "في البنك سؤال يشبه هذا، وسيقارن المراجع بينهما.",
    "The bank has a question much like this one. A reviewer will compare the two.",
    "پرسشی بسیار شبیه این در بانک هست. بازبین این دو را با هم می‌سنجد.",
  ],
  none_yet: [
    "أرسل أول سؤال لك، وستجد قرار المراجع هنا.",
    "Send your first question. The reviewer's decision will show here.",
    "اولین پرسشتان را بفرستید. نتیجهٔ بررسی را همین‌جا می‌بینید.",
  ],
  waiting: ["ينتظر المراجعة", "Waiting for review", "در صف بررسی"],
  approved: ["مقبول", "Approved", "تأیید شد"],
  rejected: ["مرفوض", "Rejected", "رد شد"],
  paid: [
    "ربحت {coins} عملة، وصار سؤالك في اللعبة.",
    "You earned {coins} coins, and it is in play.",
    "{coins} سکه گرفتید و پرسشتان وارد بازی شد.",
  ],
  edited: ["عدّله المراجع.", "The reviewer edited it.", "بازبین آن را ویرایش کرده است."],
  reason: ["السبب:", "Reason:", "دلیل:"],
  older: ["الأقدم", "Older", "قدیمی‌تر"],
});
