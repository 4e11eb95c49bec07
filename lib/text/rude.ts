import { foldWords } from "./fold.ts";

// Whole words only: matching inside words would refuse real names.
export const RUDE: ReadonlySet<string> = new Set(foldWords(`
  fuck fucker fucking motherfucker shit bitch cunt dick cock pussy asshole whore slut porn nigger
  nigga faggot nazi rape anus twat wank cum
  كسمك كسختك شرموط شرموطة قحبة منيوك منيك نيك زبي طيز طيزك عرص متناك متناكة خرا عاهرة سكس
  کیر کیری کون کونی جنده کسکش کصکش جاکش گوه گایید مادرجنده کسخل
`));

/** Arabic "universe" and Persian "good", which fold to an obscenity of the other language. */
const INNOCENT = /(?<!\p{L})((ال)?كوني?|نیک)(?!\p{L})/gu;

/** Whether a name holds a plain obscenity, in any of the three languages. */
export function isRude(name: string): boolean {
  const words = foldWords(name.replace(INNOCENT, " "));
  const unstretched = (word: string): string => word.replace(/(.)\1+/g, "$1");
  return [...words, words.join("")].some((word) => RUDE.has(word) || RUDE.has(unstretched(word)));
}
