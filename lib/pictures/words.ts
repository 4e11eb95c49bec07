import { fold, foldWords } from "@/lib/text/fold.ts";

/** Words that ask or join, and so say nothing of what a picture should show. */
const FILLERS = new Set(
  fold(`
    ما ماذا من متى أين كيف كم لماذا هل أي أية هو هي هم في إلى على عن مع بين بعد قبل عند حتى أو ثم
    الذي التي الذين هذا هذه ذلك تلك كان كانت يكون لا لم لن قد أن إن إذا له لها به بها فيه فيها منه
    منها عليه عليها بأي لأي بماذا بم اسم يسمى تسمى يعرف تعرف يقع تقع يوجد توجد عدد كل غير
    چه چیست کدام کیست کجا کجاست چند چرا کسی را از به با در که این آن است بود شد دارد نام برای و
    what which who whom whose when where why how many much is are was were be been do does did has
    have had the a an of in on at to for from by with as and or not it its this that these those
    you your his her their called known named name can would will
  `).split(" "),
);

/** The words of a text that carry its meaning, as they are spelt there, less any punctuation. */
export function meaningfulWords(text: string): string[] {
  const words = text.replace(/['’]s\b|\p{M}/gu, "").match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.filter((word) => !FILLERS.has(fold(word)));
}

/** The meaningful words in the form in which they compare. */
export function comparable(text: string): string[] {
  return meaningfulWords(text).flatMap(foldWords);
}
