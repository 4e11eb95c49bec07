// A progress code joins players into a circle. Each keeps a copy, and reads the merge of them all.
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { CONFLICT, getAll, retrying } from "@/lib/platform/kv.ts";
import { range } from "@/lib/platform/list.ts";
import { fold } from "@/lib/text/fold.ts";
import { mergedCopies, planMerge } from "./copies.ts";
import { MIND_GAMES } from "./games.ts";
import { keys } from "./store.ts";

const CODE_DIGITS = 12;
export const MOST_IN_CIRCLE = 10;

export interface ShownCode {
  code: string;
  /** How many other players, which for guests means devices, share this progress. */
  others: number;
}

export async function circleOf(kv: Deno.Kv, player: string): Promise<string[]> {
  return (await kv.get<string[]>(keys.circle(player))).value ?? [player];
}

/** A player's own code, made the first time that it is asked for. */
function codeOf({ kv, random }: Basics, player: string): Promise<string> {
  return retrying(async () => {
    const own = await kv.get<string>(keys.code(player));
    if (own.value) return own.value;
    const code = range(CODE_DIGITS).map(() => random.int(10)).join("");
    const commit = kv.atomic().check(own, { key: keys.holder(code), versionstamp: null })
      .set(own.key, code).set(keys.holder(code), player);
    return (await commit.commit()).ok ? code : CONFLICT;
  });
}

/** A circle shows one code, the last that was entered. Its other members' codes still lead to it. */
export async function shownCode(services: Basics, player: string): Promise<ShownCode> {
  const circle = await circleOf(services.kv, player);
  return { code: await codeOf(services, circle[0] ?? player), others: circle.length - 1 };
}

/** The digits of a typed code, in any script and with any spacing. */
export function readCode(typed: string): string | Refusal {
  const digits = fold(typed).replace(/[\s\p{Pd}]/gu, "");
  return digits.length === CODE_DIGITS && /^\d+$/.test(digits)
    ? digits
    : refuse("bad_progress_code", { count: CODE_DIGITS });
}

async function planKeeping(
  kv: Deno.Kv,
  commit: Deno.AtomicOperation,
  keeper: string,
  players: string[],
): Promise<void> {
  for (const game of MIND_GAMES) {
    const merged = await mergedCopies(kv, players, game);
    if (merged !== game.empty) await planMerge(kv, commit, keeper, game, merged);
  }
}

/** Joins a player's circle to a code's. Past the limit the longest joined drop out, their progress kept. */
export function joinByCode({ kv }: Basics, player: string, code: string): Promise<Refusal | null> {
  return retrying(async () => {
    const holder = await kv.get<string>(keys.holder(code));
    if (!holder.value) return refuse("no_progress_code");
    if (holder.value === player) return null;
    const circles = await getAll<string[]>(kv, [player, holder.value].map(keys.circle));
    const all = [
      ...new Set([holder.value, player, ...circles.flatMap(({ value }) => value ?? [])]),
    ];
    const circle = all.slice(0, MOST_IN_CIRCLE);
    const commit = kv.atomic().check(holder, ...circles);
    await planKeeping(kv, commit, player, all);
    for (const member of circle) commit.set(keys.circle(member), circle);
    for (const member of all.slice(MOST_IN_CIRCLE)) commit.delete(keys.circle(member));
    return (await commit.commit()).ok ? null : CONFLICT;
  });
}

/** Takes a player out of their circle and ends their code. Both sides keep the progress so far. */
export function leaveCircle({ kv }: Basics, player: string): Promise<void> {
  return retrying(async () => {
    const [circle, code] = await kv.getMany<[string[], string]>([
      keys.circle(player),
      keys.code(player),
    ]);
    const commit = kv.atomic().check(circle, code).delete(circle.key).delete(code.key);
    if (code.value) commit.delete(keys.holder(code.value));
    const rest = circle.value?.filter((member) => member !== player) ?? [];
    for (const member of rest) commit.set(keys.circle(member), rest);
    if (rest[0]) {
      await planKeeping(kv, commit, player, rest);
      await planKeeping(kv, commit, rest[0], [player]);
    }
    return (await commit.commit()).ok ? undefined : CONFLICT;
  });
}
