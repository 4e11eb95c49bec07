import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { shortText } from "@/lib/text/name.ts";
import { can, outranks, type Role } from "./roles.ts";
import { keys } from "./store.ts";

export const MAX_REASON_LENGTH = 300;

export function reasonFrom(typed: string): string | Refusal {
  return shortText(typed, MAX_REASON_LENGTH) ?? refuse("bad_reason", { max: MAX_REASON_LENGTH });
}

/** The checks that let a commit through only while a member of support stands above the player. */
export async function authorityOver(
  kv: Deno.Kv,
  actor: string,
  player: string,
): Promise<Deno.AtomicCheck[] | Refusal> {
  if (actor === player) return refuse("own_case");
  const [own, theirs] = await kv.getMany<[Role, Role]>([keys.role(actor), keys.role(player)]);
  if (!can(own.value, "support_players")) return refuse("not_allowed");
  return outranks(own.value, theirs.value) ? [own, theirs] : refuse("not_below");
}
