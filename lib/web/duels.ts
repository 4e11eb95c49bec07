import { z } from "zod";
import { admit, type Entrant } from "@/lib/duels/entry.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { spendMove } from "@/lib/solo/limits.ts";
import type { Ctx } from "./define.ts";
import { Refused } from "./problems.ts";

const tokenSchema = z.string().regex(/^[\w-]{1,40}$/);

/** What a form that seats a player carries. */
export const entrySchema = z.object({ name: z.string().optional(), token: tokenSchema.optional() });

/** The duel that the address names. */
export function duelIdOf({ params }: Ctx): string {
  const { data: id } = tokenSchema.safeParse(params.id);
  if (!id) throw new Refused(refuse("no_duel"));
  return id;
}

/** Duels and solo play share one allowance of moves. */
export function spendPost({ state: { services, playerId, address } }: Ctx): Refusal | undefined {
  return spendMove(services.clock, playerId, address);
}

/** Every way into a new duel passes here. */
export async function entrantOf(
  { state: { services, playerId: player, reader: { lang } } }: Ctx,
  { name, token }: z.infer<typeof entrySchema> = {},
): Promise<Entrant | Refusal> {
  if (services.site.isHidden("duels")) return refuse("game_closed");
  return await admit(services, { player, lang, typed: name, token });
}
