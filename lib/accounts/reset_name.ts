import { audit } from "@/lib/audit/audit.ts";
import { renameInDuels } from "@/lib/duels/rename.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import type { Profile } from "@/lib/players/profile.ts";
import { indexName } from "@/lib/players/search.ts";
import { keys as playerKeys } from "@/lib/players/store.ts";
import { closeReport, type Named } from "@/lib/reports/names.ts";
import type { Services } from "@/lib/services.ts";
import { fold } from "@/lib/text/fold.ts";
import { keys } from "./store.ts";

const NUMBER = { least: 100_000, count: 900_000 };

/**
 * Puts a neutral name in place of a reported one. An account still signs in with the old name,
 * since its owner may know no other, and nobody can show that name again.
 */
export async function resetName(
  services: Services,
  actor: string,
  named: Named,
): Promise<Refusal | null> {
  const { kv, clock, random, rooms } = services;
  const { player, name: from } = named;
  const to = await retrying<string | Refusal>(async () => {
    const commit = kv.atomic();
    const refusal = await closeReport(kv, commit, actor, named);
    if (refusal) return refusal;
    const word = /\p{Script=Arabic}/u.test(from) ? "لاعب" : "Player";
    const name = `${word} ${NUMBER.least + random.int(NUMBER.count)}`;
    const [profile, taken, credentials] = await kv.getMany<[Profile, string, unknown]>([
      playerKeys.profile(player),
      keys.name(name),
      keys.credentials(player),
    ]);
    if (taken.value) return CONFLICT;
    commit.check(profile, taken, credentials);
    if (profile.value && credentials.value && fold(profile.value.name) === fold(from)) {
      indexName(commit, player, { from, to: name })
        .set(profile.key, { ...profile.value, name, isNameReset: true } satisfies Profile)
        .set(taken.key, player)
        .set(keys.retiredName(player, from), from);
    }
    const act = { actor, act: "name_reset", target: player, result: "done" };
    audit(commit, { ...act, before: { name: from }, after: { name } }, clock.now());
    return (await commit.commit()).ok ? name : CONFLICT;
  });
  if (to instanceof Refusal) return to;
  await rooms.rename(player, from, to);
  await renameInDuels(services, player, from, to);
  return null;
}

/** Frees the names that a deleted account still signed in with. */
export async function freeRetiredNames(kv: Deno.Kv, player: string): Promise<void> {
  for await (const { key, value } of kv.list<string>({ prefix: keys.retiredNames(player) })) {
    await kv.atomic().delete(key).delete(keys.name(value)).commit();
  }
}
