import { catalog } from "@/lib/i18n/translate.ts";

export const FACTORY_REFUSALS = catalog({
  bad_draft_text: ["اكتب نص السؤال.", "Write the question.", "متن پرسش را بنویسید."],
  bad_draft_length: [
    "النص في الخانة المحدّدة طويل. أقصى عدد للحروف {max}.",
    "The marked box is too long. It takes up to {max} characters.",
    "متن کادر مشخص‌شده بلند است. آن را به {max} حرف یا کمتر برسانید.",
  ],
  bad_draft_lang: [
    "السؤال ليس مكتوبًا باللغة المختارة. اختر لغته.",
    "The question is not written in the chosen language. Choose its language.",
    "پرسش به زبانِ انتخاب‌شده نوشته نشده است. زبان آن را درست انتخاب کنید.",
  ],
  bad_draft_options: [
    "اكتب الإجابة الصحيحة وثلاثة خيارات خاطئة.",
    "Give the right answer and three wrong options.",
    "پاسخ درست و هر سه گزینهٔ نادرست را بنویسید.",
  ],
  bad_draft_twins: [
    "هناك خياران متطابقان. غيّر أحدهما.",
    "Two options are the same. Change one of them.",
    "دو گزینه یکسان‌اند. یکی را عوض کنید.",
  ],
  bad_draft_letters: [
    "ضاعت بعض الحروف عند النسخ. اكتبها من جديد.",
    "Some letters were lost in copying. Type them again.",
    "چند حرف هنگام کپی خراب شده است. آن‌ها را دوباره بنویسید.",
  ],
  bad_draft_category: [
    "اختر فئة من القائمة.",
    "Choose a category from the list.",
    "یک دسته از فهرست انتخاب کنید.",
  ],
  question_in_bank: [
    "هذا السؤال موجود في اللعبة. جرّب سؤالًا آخر.",
    "The game already has this question. Try another.",
    "این پرسش از قبل در بازی هست. پرسش دیگری بنویسید.",
  ],
  question_waiting: [
    "أُرسل هذا السؤال من قبل وهو ينتظر المراجعة. جرّب سؤالًا آخر.",
    "This question has been sent already, and is waiting for review. Try another.",
    "این پرسش قبلاً فرستاده شده و در صف بررسی است. پرسش دیگری بنویسید.",
  ],
  factory_day_full: [
    "أرسلت {max} أسئلة اليوم، وهو الحد اليومي. أرسل هذا غدًا.",
    "You have sent today's {max} questions. Send this one tomorrow.",
    "امروز {max} پرسش فرستاده‌اید و سهمتان پر شده است. این یکی را فردا بفرستید.",
  ],
  submission_decided: [
    "لم يعد هذا السؤال في الانتظار: حُسم أمره أو سُحب.",
    "This question is no longer waiting: it has been decided or withdrawn.",
    "این پرسش دیگر در صف نیست: یا بررسی شده یا پس گرفته شده است.",
  ],
  own_submission: [
    "هذا سؤالك، فيحسمه مراجع آخر.",
    "This question is yours, so another reviewer decides it.",
    "این پرسش از خود شماست و بازبین دیگری باید بررسی‌اش کند.",
  ],
  bad_rejection: [
    "اكتب لصاحب السؤال سبب الرفض. أقصى عدد للحروف {max}.",
    "Tell the author why, in up to {max} characters.",
    "دلیل رد را برای طراح بنویسید، حداکثر در {max} حرف.",
  ],
});
