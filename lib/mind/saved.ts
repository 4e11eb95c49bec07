// The server's side of syncing progress.
import { z } from "zod";
import { refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { kindOf, type Registry, type Sender } from "@/lib/sync/apply.ts";
import { circleOf, shownCode } from "./code.ts";
import { mergedCopies, planMerge } from "./copies.ts";
import { CODE_READ, type MindGame, PROGRESS_KIND, progressName } from "./game.ts";
import { MIND_GAMES } from "./games.ts";
import { PROGRESS_SCHEMAS } from "./schemas.ts";

/** Of one game's progress as JSON. At two bytes a character it still fits one KV value. */
export const MOST_PROGRESS_CHARS = 24_000;

const payloadSchema = z.object({ game: z.string(), progress: z.unknown() });

/** A player's progress in a game, with that of everyone whom a code has joined to them. */
export async function progressOf<Progress>(
  kv: Deno.Kv,
  player: string,
  game: MindGame<Progress>,
): Promise<Progress> {
  return mergedCopies(kv, await circleOf(kv, player), game);
}

export const MIND_KINDS: Registry<Basics>["kinds"] = {
  [PROGRESS_KIND]: kindOf(payloadSchema, async ({ services, player }, payload, commit) => {
    const game = MIND_GAMES.find(({ id }) => id === payload.game);
    const parsed = game && PROGRESS_SCHEMAS[game.id].safeParse(payload.progress);
    if (!game || !parsed?.success || JSON.stringify(parsed.data).length > MOST_PROGRESS_CHARS) {
      return refuse("bad_progress");
    }
    await planMerge(services.kv, commit, player, game, parsed.data);
  }),
};

export const MIND_READS: Registry<Basics>["reads"] = {
  [CODE_READ]: ({ services, player }) => shownCode(services, player),
  ...Object.fromEntries(MIND_GAMES.map((game) => [
    progressName(game.id),
    ({ services, player }: Sender<Basics>) => progressOf(services.kv, player, game),
  ])),
};
