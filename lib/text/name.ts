import { fold, tidy } from "./fold.ts";

export const MAX_NAME_LENGTH = 18;
/** One character can be many code units, as a flag is; a name of stacked marks cannot. */
const MAX_UNITS_PER_CHARACTER = 4;

const segmenter = new Intl.Segmenter();

/** Tidied text of 1 to `max` visible characters, or `null`. */
export function shortText(typed: string, max: number): string | null {
  const text = tidy(typed);
  if (fold(text) === "" || text.length > max * MAX_UNITS_PER_CHARACTER) return null;
  return text.length <= max || [...segmenter.segment(text)].length <= max ? text : null;
}

/** A player's or a team's name as it will be shown, or `null` if it is empty or too long. */
export function nameFrom(typed: string): string | null {
  return shortText(typed, MAX_NAME_LENGTH);
}
