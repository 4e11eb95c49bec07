import type { Lang } from "@/lib/i18n/lang.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Random } from "@/lib/platform/random.ts";
import { sameAnswer } from "@/lib/text/fold.ts";
import { shortText } from "@/lib/text/name.ts";
import { LEAST_OPTIONS, MAX_LIE_LENGTH } from "./numbers.ts";
import { inOneStyle } from "./one_style.ts";
import { type BluffState, type Fact, factOf, type Option } from "./state.ts";

/** Whether two answers say the same, or would look the same in the list. */
export function saysTheSame(a: string, b: string, lang: Lang): boolean {
  return sameAnswer(a, b) || sameAnswer(inOneStyle(a, lang), inOneStyle(b, lang));
}

export function isTrue(text: string, { answer, accepted }: Fact, lang: Lang): boolean {
  return [answer, ...accepted].some((truth) => saysTheSame(text, truth, lang));
}

/** A typed lie as it is kept, or why it is sent back. */
export function acceptLie(typed: string, fact: Fact, lang: Lang): string | Refusal {
  const lie = shortText(typed, MAX_LIE_LENGTH);
  const shown = inOneStyle(lie ?? "", lang);
  if (lie !== null && shown === "") return refuse("lie_needs_words");
  // One typed ligature can unfold into a whole phrase, so the shown form is measured too.
  if (lie === null || shortText(shown, MAX_LIE_LENGTH) === null) {
    return refuse("bad_text", { max: MAX_LIE_LENGTH });
  }
  return isTrue(lie, fact, lang) ? refuse("lie_is_truth") : lie;
}

/** The fact's decoys that nobody has written. */
export function spareDecoys(state: BluffState): string[] {
  return factOf(state).decoys.filter((decoy) =>
    !state.lies.some((lie) => lie !== null && saysTheSame(lie, decoy, state.deck.lang))
  );
}

/** The truth, the lies with equal ones merged, and decoys if the list is short; shuffled. */
export function gatherOptions(state: BluffState, random: Random): Option[] {
  const lies: Option[] = [];
  state.lies.forEach((text, player) => {
    if (text === null) return;
    const twin = lies.find((lie) => saysTheSame(lie.text, text, state.deck.lang));
    if (twin) twin.authors.push(player);
    else lies.push({ text, isTruth: false, authors: [player] });
  });
  const written = [{ text: factOf(state).answer, isTruth: true, authors: [] }, ...lies];
  const decoys = random.shuffle(spareDecoys(state))
    .slice(0, Math.max(0, LEAST_OPTIONS - written.length))
    .map((text) => ({ text, isTruth: false, authors: [] }));
  return random.shuffle([...written, ...decoys]);
}
