import { z } from "zod";
import type { Stroke } from "@/lib/games/draw/state.ts";
import { COLOR_NAMES, COLORS } from "@/lib/ink/marks.ts";
import { readContent } from "@/lib/platform/content.ts";

const lineSchema = z.object({
  /** The card of the same thing in each language's deck. */
  cards: z.array(z.string()),
  strokes: z.array(z.object({ color: z.enum(COLOR_NAMES), path: z.string() })).min(1),
});

let sketches: Map<string, Stroke[]> | undefined;

/** How a bot draws a card of the drawing deck, if it can. */
export function strokesOf(card: string): Stroke[] | undefined {
  sketches ??= new Map(
    readContent("decks/sketches.jsonl", lineSchema).flatMap(({ cards, strokes }) => {
      const inked = strokes.map(({ color, path }) => ({ color: COLORS[color], path }));
      return cards.map((id) => [id, inked]);
    }),
  );
  return sketches.get(card);
}
