import { z } from "zod";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { balancesOf } from "@/lib/ledger/ledger.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { dayOf } from "@/lib/platform/days.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { HELPS } from "@/lib/solo/attempt.ts";
import type { Standing } from "@/lib/solo/mode.ts";
import { keys } from "@/lib/solo/store.ts";
import { type Journey, NEW_JOURNEY, withChosenHelp } from "./journey.ts";

export const choiceSchema = z.object({ help: z.enum(HELPS), nth: z.coerce.number().int() });

export async function journeyOf(kv: Deno.Kv, player: string): Promise<Journey> {
  return (await kv.get<Journey>(keys.progress(player, "adventure"))).value ?? NEW_JOURNEY;
}

/** The journey with every balance that the map shows. */
export async function standingOf(
  { kv, clock, settings }: Basics,
  player: string,
): Promise<Standing<Journey>> {
  const [progress, balances] = await Promise.all([
    journeyOf(kv, player),
    balancesOf(kv, player, ["hearts", "competition", "achievement"]),
  ]);
  const now = clock.now();
  return { progress, balances, now, today: dayOf(now, settings) };
}

/** Takes one of the helps that finished stages have earned. */
export function chooseHelp(
  kv: Deno.Kv,
  player: string,
  { help, nth }: z.infer<typeof choiceSchema>,
): Promise<Refusal | undefined> {
  return retrying(async () => {
    const entry = await kv.get<Journey>(keys.progress(player, "adventure"));
    const journey = withChosenHelp(entry.value ?? NEW_JOURNEY, help, nth);
    if (journey instanceof Refusal) return journey;
    const { ok } = await kv.atomic().check(entry).set(entry.key, journey).commit();
    return ok ? undefined : CONFLICT;
  });
}
