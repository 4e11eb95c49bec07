import { catalog } from "@/lib/i18n/translate.ts";

export const QUIZ = catalog({
  name: ["الدافور", "Know-it-all", "همه‌چیزدان"],
  tagline: [
    "أربعة خيارات وعشرون ثانية: مَن دافور الجمعة؟",
    "Four options, twenty seconds: who knows the most?",
    "چهار گزینه و بیست ثانیه: چه کسی بیشتر می‌داند؟",
  ],
  how_1: [
    "يظهر السؤال للجميع معًا، وتصعب الأسئلة شيئًا فشيئًا.",
    "Everyone gets the same question, and they grow harder as you go.",
    "همه یک پرسش را می‌بینند و پرسش‌ها کم‌کم سخت‌تر می‌شوند.",
  ],
  how_2: [
    "اختر جوابك من جوالك خلال 20 ثانية. لا تراجع بعد الاختيار.",
    "Tap your answer within 20 seconds. There is no taking it back.",
    "در 20 ثانیه پاسختان را بزنید. پاسخ عوض نمی‌شود.",
  ],
  how_3: [
    "الجواب الصحيح بـ100 نقطة، وللسرعة حتى 50 فوقها.",
    "A right answer is worth 100 points, and up to 50 more for speed.",
    "پاسخ درست 100 امتیاز دارد و سرعت تا 50 امتیاز دیگر.",
  ],
  setting_questions: ["عدد الأسئلة", "Questions", "تعداد پرسش"],
  questions_endless: ["بلا نهاية", "Endless", "بی‌پایان"],
  from_categories: [
    {
      one: "من فئة واحدة",
      two: "من فئتين",
      few: "من {count} فئات",
      other: "من {count} فئة",
    },
    { one: "From one category", other: "From {count} categories" },
    "از {count} دسته",
  ],
  from_everything: ["منوّعة من كل المواضيع", "A mix of every subject", "آمیخته از همهٔ موضوع‌ها"],
  round_of: ["{round} من {rounds}", "{round} of {rounds}", "{round} از {rounds}"],
  round: ["السؤال {round}", "Question {round}", "پرسش {round}"],
  answered: ["أجاب {count} من {all}", "{count} of {all} answered", "{count} از {all} پاسخ دادند"],
  locked_in: ["وصل جوابك.", "Your answer is in.", "پاسختان ثبت شد."],
  late: ["تدخل مع السؤال القادم", "You join at the next question", "از پرسش بعد وارد می‌شوید"],
  right: ["صح!", "Right!", "درست!"],
  wrong: ["ليست هذه", "Not this time", "این نبود"],
  silent: ["فاتك السؤال", "Time ran out", "وقت تمام شد"],
  right_answer: ["الجواب الصحيح", "The right answer", "پاسخ درست"],
  your_answer: ["جوابك", "Your answer", "پاسخ شما"],
  chosen_by: ["اختاره {count}", "Chosen by {count}", "انتخاب {count} نفر"],
  fastest: ["الأسرع", "Fastest", "سریع‌ترین"],
  seconds: ["{seconds} ث", "{seconds} s", "{seconds} ثانیه"],
  nobody_knew: ["لم يعرفها أحد", "Nobody knew it", "کسی نمی‌دانست"],
  results: ["النتيجة", "Results", "نتیجه"],
  finish: ["أنهِ اللعبة", "End the quiz", "پایان بازی"],
  finish_warning: [
    "تُحسب اللعبة بالنقاط الحالية.",
    "The quiz counts, with the scores as they stand.",
    "بازی با امتیازهای فعلی حساب می‌شود.",
  ],
});

export type QuizKey = keyof typeof QUIZ;

export const QUIZ_SETUP = catalog({
  lead: [
    "اختر الفئات التي تأتي منها الأسئلة، أو اتركها كلها لأسئلة منوّعة.",
    "Choose where the questions come from, or choose nothing for a mix.",
    "دسته‌های پرسش‌ها را برگزینید، یا برای پرسش‌های گوناگون چیزی انتخاب نکنید.",
  ],
  chosen: ["المختار:", "Chosen:", "انتخاب‌شده:"],
  mix: ["أسئلة منوّعة", "Just mix them", "همه را قاطی کن"],
  save: ["اعتمد الفئات", "Use these", "همین‌ها"],
});
