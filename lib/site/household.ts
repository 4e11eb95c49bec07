// "Who came in": kept only while the owner has household mode on. No address is ever in it.
import { audit } from "@/lib/audit/audit.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { CONFLICT, deleteAt, retrying } from "@/lib/platform/kv.ts";
import { tidy } from "@/lib/text/fold.ts";
import { shortText } from "@/lib/text/name.ts";
import { changeOptions, optionsIn, type SiteServices } from "./options.ts";
import { keys } from "./store.ts";

export const MOST_CALLERS = 300;
export const CALLER_KEPT_DAYS = 90;
export const MAX_LABEL_LENGTH = 30;
const MOST_LISTED = { devices: 4, games: 20, names: 8 };

/** A guest's browser, or an account with all its devices. Each list has the latest first. */
export interface Caller {
  firstAt: number;
  lastAt: number;
  devices: string[];
  games: string[];
  names: string[];
  /** What the owner calls it. */
  label?: string;
}

export function withLater(earlier: Caller | null | undefined, later: Caller): Caller {
  const joined = (list: keyof typeof MOST_LISTED): string[] =>
    [...new Set([...later[list], ...earlier?.[list] ?? []])].filter(Boolean)
      .slice(0, MOST_LISTED[list]);
  return {
    ...earlier,
    firstAt: Math.min(earlier?.firstAt ?? Infinity, later.firstAt),
    lastAt: Math.max(earlier?.lastAt ?? 0, later.lastAt),
    devices: joined("devices"),
    games: joined("games"),
    names: joined("names"),
  };
}

/** By player, the latest seen first. */
export async function allCallers(kv: Deno.Kv): Promise<[string, Caller][]> {
  const entries = await Array.fromAsync(kv.list<Caller>({ prefix: keys.callers() }));
  return entries.sort((a, b) => b.value.lastAt - a.value.lastAt)
    .map(({ key, value }) => [String(key.at(-1)), value]);
}

/** Each commit checks the options, so nothing is written once the mode is off. */
export async function recordCallers(kv: Deno.Kv, seen: Map<string, Caller>): Promise<void> {
  let count: number | undefined;
  for (const [player, sighting] of seen) {
    await retrying(async () => {
      const [options, stored] = await kv.getMany<[unknown, Caller]>([
        keys.options(),
        keys.caller(player),
      ]);
      if (!optionsIn(options).household) return true;
      if (!stored.value) {
        count = (count ?? (await allCallers(kv)).length) + 1;
        if (count > MOST_CALLERS) return true;
      }
      const commit = kv.atomic().check(options, stored)
        .set(stored.key, withLater(stored.value, sighting));
      return (await commit.commit()).ok || CONFLICT;
    });
  }
}

/** Erases those not seen for long and, with the mode off, everybody. */
export async function sweepCallers({ kv, clock }: Basics): Promise<void> {
  if (!optionsIn(await kv.get(keys.options())).household) return deleteAt(kv, keys.callers());
  for (const [player, { lastAt }] of await allCallers(kv)) {
    if (lastAt < clock.now() - CALLER_KEPT_DAYS * DAY) await kv.delete(keys.caller(player));
  }
}

export async function setHousehold(
  services: SiteServices,
  actor: string,
  household: boolean,
): Promise<void> {
  await changeOptions(services, {
    actor,
    act: household ? "household_on" : "household_off",
    apply: () => ({ household }),
    shown: ({ household }) => ({ household }),
  });
  await sweepCallers(services);
}

/** Empty text takes the label away. */
export async function labelCaller(
  { kv, clock }: Basics,
  actor: string,
  player: string,
  typed: string,
): Promise<Refusal | null> {
  const label = tidy(typed) === "" ? "" : shortText(typed, MAX_LABEL_LENGTH);
  if (label === null) return refuse("bad_label", { max: MAX_LABEL_LENGTH });
  return await retrying<Refusal | null>(async () => {
    const stored = await kv.get<Caller>(keys.caller(player));
    if (!stored.value) return refuse("no_caller");
    if ((stored.value.label ?? "") === label) return null;
    const commit = kv.atomic().check(stored).set(stored.key, { ...stored.value, label });
    // The log outlives the record, so it holds neither the label nor whose device it was.
    const entry = { actor, act: "device_labelled", target: null, result: "done" };
    return (await audit(commit, entry, clock.now()).commit()).ok ? null : CONFLICT;
  });
}
