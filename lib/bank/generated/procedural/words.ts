import type { Trio } from "@/lib/i18n/lang.ts";

/** Arabic takes one form after 3 to 10, another after 11 to 99 and a third after a hundred. */
export type Noun = readonly [few: string, many: string, round: string, en: string, fa: string];

export const DINARS: Noun = ["دنانير", "دينارًا", "دينار", "dinars", "دینار"];
export const DAYS: Noun = ["أيام", "يومًا", "يوم", "days", "روز"];
export const YEARS: Noun = ["أعوام", "عامًا", "عام", "years", "سال"];
export const MINUTES: Noun = ["دقائق", "دقيقة", "دقيقة", "minutes", "دقیقه"];
export const TIMES: Noun = ["أضعاف", "ضعفًا", "ضعف", "times", "برابر"];
export const SIDES: Noun = ["أضلاع", "ضلعًا", "ضلع", "sides", "ضلع"];
export const HEADS: Noun = ["رؤوس", "رأسًا", "رأس", "heads", "سر"];
export const LEGS: Noun = ["أرجل", "رِجلًا", "رِجل", "legs", "پا"];
export const GUESTS: Noun = ["ضيوف", "ضيفًا", "ضيف", "guests", "مهمان"];
export const PUPILS: Noun = ["طلاب", "طالبًا", "طالب", "pupils", "دانش‌آموز"];
export const BALLS: Noun = ["كرات", "كرة", "كرة", "balls", "توپ"];
export const TESTS: Noun = ["اختبارات", "اختبارًا", "اختبار", "tests", "آزمون"];

/** "5 dinars". Throws below 3, where Arabic drops the numeral and declines the noun. */
export function counted(count: number, [few, many, round, en, fa]: Noun): Trio {
  if (count < 3) throw new RangeError(`cannot count ${count} ${en}`);
  const last = count % 100;
  const ar = last < 3 ? round : last <= 10 ? few : many;
  return [`${count} ${ar}`, `${count} ${en}`, `${count} ${fa}`];
}

/** Arithmetic that keeps its order inside a right-to-left sentence. Arabic digits turn it round. */
export function formula(text: string): Trio {
  const isolated = `\u2066${text}\u2069`;
  return [isolated, text, isolated];
}

/** "2, 4, 6". */
export function series(numbers: readonly number[]): Trio {
  return [numbers.join("، "), numbers.join(", "), numbers.join("، ")];
}

export const WORKING: Trio = ["الحساب: {working}.", "Working: {working}.", "محاسبه: {working}."];

export const WEEK: Trio[] = [
  ["السبت", "Saturday", "شنبه"],
  ["الأحد", "Sunday", "یکشنبه"],
  ["الاثنين", "Monday", "دوشنبه"],
  ["الثلاثاء", "Tuesday", "سه‌شنبه"],
  ["الأربعاء", "Wednesday", "چهارشنبه"],
  ["الخميس", "Thursday", "پنجشنبه"],
  ["الجمعة", "Friday", "جمعه"],
];
