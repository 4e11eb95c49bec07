import { fold } from "@/lib/text/fold.ts";

/** A label without case, punctuation, articles or the form of its digits. */
export function labelWords(label: string): string[] {
  const spaced = label.slice(0, 120).replace(/([a-z])([A-Z])/g, "$1 $2");
  return (fold(spaced).match(/\p{L}+|\d+/gu) ?? []).map((word) => word.replace(/^ال(?=..)/, ""));
}

function labels(list: string): string[] {
  return list.split(",").map((label) => labelWords(label).join(""));
}

const LABELS = {
  text: labels(`question, questions, question text, text, prompt, q, السؤال, الأسئلة, نص السؤال,
    پرسش, متن پرسش, متن سوال, صورت سوال`),
  answer: labels(`correct answer, correct answers, right answer, correct, correct option,
    correct choice, answer key, key, answer, answers, solution, الإجابة الصحيحة, الجواب الصحيح,
    الخيار الصحيح, الاختيار الصحيح, الصحيح, الإجابة, الجواب, الحل, پاسخ درست, پاسخ صحیح, جواب درست,
    گزینه درست, گزینه صحیح, پاسخ`),
  answerNumber: labels(`answer number, correct answer number, correct option number, رقم الإجابة,
    رقم الإجابة الصحيحة, رقم الجواب, رقم الخيار الصحيح, شماره پاسخ, شماره گزینه درست`),
  option: labels(`option, options, choice, choices, الخيار, الخيارات, الاختيار, الاختيارات, گزینه`),
  wrong: labels(`wrong, wrong answer, wrong answers, wrong option, wrong options, incorrect,
    incorrect answer, incorrect answers, distractor, distractors, خطأ, خاطئة, إجابة خاطئة,
    إجابة خطأ, جواب خاطئ, جواب خطأ, خيار خاطئ, خيار خطأ, الإجابات الخاطئة, الخيارات الخاطئة, غلط,
    نادرست, پاسخ نادرست, پاسخ غلط, جواب غلط, گزینه نادرست, گزینه غلط`),
  accepted: labels(`accepted, also accepted, accepted answers, إجابات مقبولة, پاسخ‌های پذیرفته`),
  explanation: labels(`explanation, answer explanation, note, notes, feedback, الشرح, التوضيح,
    التفسير, ملاحظة, ملاحظات, توضیحات`),
  difficulty: labels(`difficulty, level, الصعوبة, المستوى, مستوى الصعوبة, سختی, دشواری, سطح`),
  points: labels(`points, value, score, النقاط, القيمة, الدرجة, امتیاز`),
  category: labels(`category, topic, subject, الفئة, التصنيف, القسم, الموضوع, دسته, دسته‌بندی`),
  type: labels(`question type, type, نوع السؤال, النوع, نوع پرسش`),
  timeLimit: labels(`time limit, time in seconds`),
  picture: labels(`picture, image, image link, image url, الصورة, رابط الصورة, تصویر, عکس`),
  audio: labels(`audio, الصوت, صدا`),
  video: labels(`video, youtube, الفيديو, يوتيوب, ویدیو`),
  start: labels(`start, البداية, آغاز`),
  end: labels(`end, النهاية, پایان`),
};

export type Field = keyof typeof LABELS;

/** Each field's columns, counted from 0. */
export type Header = Partial<Record<Field, number[]>>;

const FIELD_OF_LABEL = new Map(
  Object.entries(LABELS).flatMap(([field, names]) => names.map((name) => [name, field as Field])),
);

const ORDINALS = [
  "1, a, أ, الف, الأول, الأولى, یک",
  "2, b, ب, الثاني, الثانية, دوم, دو",
  "3, c, ج, الثالث, الثالثة, سوم, سه",
  "4, d, د, الرابع, الرابعة, چهارم, چهار",
  "5, e, ه, الخامس, الخامسة, پنجم",
  "6, f, و, السادس, السادسة, ششم",
].map(labels);

/** The index that `2`, `B`, `ب` or `الثاني` stands for, as `labelWords` gives it; else -1. */
export function ordinalOf(word: string): number {
  return ORDINALS.findIndex((names) => names.includes(word));
}

interface Column {
  field: Field;
  ordinal: number;
}

function columnNamed(label: string): Column | null {
  const words = labelWords(label);
  const whole = FIELD_OF_LABEL.get(words.join(""));
  if (whole) return { field: whole, ordinal: 0 };
  const last = words.at(-1) ?? "";
  const ordinal = /^\d+$/.test(last) ? Number(last) - 1 : ordinalOf(last);
  const stem = words.length === 1 ? "option" : FIELD_OF_LABEL.get(words.slice(0, -1).join(""));
  if (ordinal < 0 || (stem !== "option" && stem !== "answer" && stem !== "wrong")) return null;
  return { field: stem === "wrong" ? "wrong" : "option", ordinal };
}

function columnOf(cell: string): Column | null {
  // Blooket's "Question #" numbers the rows.
  if (/#\s*$/.test(cell)) {
    return /answer/i.test(cell) ? { field: "answerNumber", ordinal: 0 } : null;
  }
  // Kahoot and Blooket add advice to a label, after a dash, a bracket or a line break.
  const bare = cell.trim().split(/\s[-–—]\s|[(\n]|[\s_](?:max|choose|optional)/i)[0] ?? "";
  return columnNamed(cell) ?? columnNamed(bare);
}

/** What a row's cells name, if they name a question and an answer. */
export function headerOf(cells: string[]): Header | null {
  const columns = cells.flatMap((cell, index) => {
    const column = cell ? columnOf(cell) : null;
    return column ? [{ ...column, index }] : [];
  });
  const header: Header = {};
  for (const { field, index } of columns.toSorted((a, b) => a.ordinal - b.ordinal)) {
    (header[field] ??= []).push(index);
  }
  // Where "Answer" and "Correct answer" both appear, the more exact label is the one meant.
  const rank = (field: Field, index: number): number =>
    LABELS[field].indexOf(labelWords(cells[index] ?? "").join(""));
  for (const field of ["text", "answer"] as const) {
    header[field]?.sort((a, b) => rank(field, a) - rank(field, b));
  }
  return header.text && (header.answer || header.answerNumber) ? header : null;
}
