import { page } from "fresh";
import { z } from "zod";
import type { GameKey, MindProps } from "@/components/mind/frame.tsx";
import { MIND } from "@/content/i18n/mind.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { type Catalog, translator, wordsFor } from "@/lib/i18n/translate.ts";
import type { MindGame } from "@/lib/mind/game.ts";
import { latinDigits } from "@/lib/text/fold.ts";
import { type Ctx, dress, type Shown } from "@/lib/web/define.ts";
import { Refused } from "@/lib/web/problems.ts";
import { requirePermission } from "@/lib/web/staff.ts";

/** The level in `?level=`, which only those who manage the games may ask for. */
async function jumpOf(ctx: Ctx, { levels = 0 }: MindGame): Promise<number | null> {
  const asked = ctx.url.searchParams.get("level");
  if (asked === null) return null;
  await requirePermission(ctx, "manage_games");
  const level = z.coerce.number().int().min(1).max(levels).safeParse(latinDigits(asked));
  if (!level.success) throw new Refused(refuse("no_level", { count: levels }));
  return level.data;
}

/** Dresses a game's page in `styles/sheets/mind_ID.css`, and gives its island's props. */
export async function mindProps<Key extends string>(
  ctx: Ctx,
  game: MindGame,
  messages: Catalog<Key | GameKey>,
): Promise<MindProps<Key>> {
  const { reader, preferences: { sound } } = ctx.state;
  const { id, art, hue } = game;
  const title = translator(MIND, reader)(id);
  const jump = await jumpOf(ctx, game);
  dress(ctx, title, `mind_${id}`);
  return { id, title, art, hue, words: wordsFor(messages, reader), sound, jump };
}

/** The handlers of a game whose page needs nothing more. */
export function mindHandlers<Key extends string>(
  game: MindGame,
  messages: Catalog<Key | GameKey>,
): { GET(ctx: Ctx): Promise<Shown<MindProps<Key>>> } {
  return { GET: async (ctx) => page(await mindProps(ctx, game, messages)) };
}
