import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import type { Profile } from "@/lib/players/profile.ts";
import { indexName } from "@/lib/players/search.ts";
import { keys as playerKeys } from "@/lib/players/store.ts";
import { refreshRankings } from "@/lib/ranking/member.ts";
import type { Asker } from "./create.ts";
import { accountName } from "./details.ts";
import { type Credentials, keys } from "./store.ts";
import { takeTry } from "./throttle.ts";

/** Changes the name that is shown and signed in with, and frees the old one. */
export async function rename(
  services: Basics,
  { playerId, address }: Asker,
  typed: string,
): Promise<Refusal | null> {
  const { kv } = services;
  const name = accountName(typed);
  if (name instanceof Refusal) return name;
  const refusal = await takeTry(services, address, "naming") ?? await retrying(async () => {
    const [profile, credentials, named] = await kv.getMany<[Profile, Credentials, string]>([
      playerKeys.profile(playerId),
      keys.credentials(playerId),
      keys.name(name),
    ]);
    if (!profile.value || !credentials.value) return refuse("sign_in_first");
    if (named.value && named.value !== playerId) return refuse("account_name_taken");
    if ((await kv.get(keys.retiredName(playerId, name))).value) return refuse("name_retired");
    const { isNameReset: _, ...kept } = profile.value;
    const commit = kv.atomic().check(profile, credentials, named)
      .delete(keys.name(profile.value.name))
      .set(named.key, playerId)
      .set(profile.key, { ...kept, name });
    indexName(commit, playerId, { from: kept.name, to: name });
    return (await commit.commit()).ok ? null : CONFLICT;
  });
  if (!refusal) await refreshRankings(services, playerId);
  return refusal;
}
