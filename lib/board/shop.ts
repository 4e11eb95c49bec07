import { z } from "zod";
import { type Help, HELP_NAMES, type HelpCounts, HELPS } from "@/lib/games/board/numbers.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { balanceOf, post } from "@/lib/ledger/ledger.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { keys } from "./store.ts";

/** An order names the copy that it is for, so sending it twice buys one. */
export const orderSchema = z.object({
  help: z.enum(HELP_NAMES),
  copy: z.coerce.number().int().min(1),
});

export async function ownedHelps(kv: Deno.Kv, player: string): Promise<HelpCounts> {
  const owned: HelpCounts = {};
  for await (const { key } of kv.list({ prefix: keys.ownedHelps(player) })) {
    const help = key.at(-2) as Help;
    owned[help] = (owned[help] ?? 0) + 1;
  }
  return owned;
}

/** Buys one copy of a help for good. `null` means that the player now owns it. */
export async function buyHelp(
  services: Pick<Basics, "kv" | "clock" | "settings">,
  player: string,
  { help, copy }: z.infer<typeof orderSchema>,
): Promise<Refusal | null> {
  const { kv } = services;
  const { price, most } = HELPS[help];
  if (copy > most) return refuse("most_copies");
  if (copy > ((await ownedHelps(kv, player))[help] ?? 0) + 1) return refuse("bad_request");
  const outcome = await post(services, {
    player,
    account: "shop",
    amount: -price,
    event: `help:${help}:${copy}`,
    alongside: (commit) => commit.set([...keys.ownedHelps(player), help, copy], true),
  });
  if (outcome !== "insufficient") return null;
  return refuse("not_enough_points", { price, balance: await balanceOf(kv, player, "shop") });
}
