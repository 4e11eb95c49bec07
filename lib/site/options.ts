// What the owner has set for the whole site, and the one way to change it.
import { audit } from "@/lib/audit/audit.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { withHall } from "./games.ts";
import { keys } from "./store.ts";

export interface Notice {
  /** At least one is not empty. */
  texts: Record<Lang, string>;
  /** `null` until it is stopped. */
  endsAt: number | null;
}

export interface SiteOptions {
  notice: Notice | null;
  hidden: string[];
  household: boolean;
}

export const DEFAULT_OPTIONS: SiteOptions = { notice: null, hidden: [], household: false };

export interface SiteServices extends Basics {
  site: { reload(): Promise<unknown> };
}

export function optionsIn({ value }: Deno.KvEntryMaybe<unknown>): SiteOptions {
  return { ...DEFAULT_OPTIONS, ...value as Partial<SiteOptions> | null };
}

export function isHidden({ hidden }: Pick<SiteOptions, "hidden">, game: string): boolean {
  return hidden.some((id) => withHall(game).includes(id));
}

interface Change {
  actor: string;
  act: string;
  target?: string;
  apply(options: SiteOptions): Partial<SiteOptions>;
  /** What the audit log shows of the options, before and after. */
  shown(options: SiteOptions): object | null;
}

/** Stores a change with its audit entry. One that changes nothing leaves no entry. */
export async function changeOptions(
  { kv, clock, site }: SiteServices,
  { actor, act, target, apply, shown }: Change,
): Promise<void> {
  await retrying(async () => {
    const stored = await kv.get(keys.options());
    const old = optionsIn(stored);
    const next = { ...old, ...apply(old) };
    const [before, after] = [shown(old), shown(next)];
    if (JSON.stringify(before) === JSON.stringify(after)) return true;
    const commit = kv.atomic().check(stored).set(stored.key, next);
    const entry = { actor, act, target: target ?? null, before, after, result: "done" };
    return (await audit(commit, entry, clock.now()).commit()).ok || CONFLICT;
  });
  await site.reload();
}

export function setHidden(
  services: SiteServices,
  actor: string,
  game: string,
  hide: boolean,
): Promise<void> {
  return changeOptions(services, {
    actor,
    act: hide ? "game_hidden" : "game_shown",
    target: game,
    apply: ({ hidden }) => ({
      hidden: [...hidden.filter((id) => id !== game), ...hide ? [game] : []],
    }),
    shown: ({ hidden }) => ({ hidden: hidden.includes(game) }),
  });
}
