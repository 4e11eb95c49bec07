import { range } from "@/lib/platform/list.ts";
import type { Random } from "@/lib/platform/random.ts";
import { fold } from "@/lib/text/fold.ts";
import { isRude } from "@/lib/text/rude.ts";

/** No I or O, which read as 1 and 0. */
const LETTERS = [..."ABCDEFGHJKLMNPQRSTUVWXYZ"];
const CODE_LENGTH = 4;

export function newCode(random: Random): string {
  const code = range(CODE_LENGTH).map(() => random.pick(LETTERS)).join("");
  return isRude(code) ? newCode(random) : code;
}

/** The code that was meant, whatever its case or spacing; `null` if it cannot be one. */
export function codeFrom(typed: string): string | null {
  const code = fold(typed).replace(/[\s-]/g, "").toUpperCase();
  return code.length === CODE_LENGTH && [...code].every((l) => LETTERS.includes(l)) ? code : null;
}
