import type { Random } from "@/lib/platform/random.ts";
import type { Item, Step } from "./step.ts";

/** Mixes the right option in with the wrong ones. */
export function mixed(
  right: Item,
  wrong: Item[],
  random: Random,
): Pick<Step, "options" | "answer"> {
  const answer = random.int(wrong.length + 1);
  return { options: random.shuffle(wrong).toSpliced(answer, 0, right), answer };
}
