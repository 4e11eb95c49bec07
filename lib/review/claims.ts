import type { Basics } from "@/lib/platform/basics.ts";
import { MINUTE } from "@/lib/platform/clock.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { keys } from "./store.ts";

export const CLAIM_MS = 10 * MINUTE;

type Store = Pick<Basics, "kv" | "clock">;

export interface Claim {
  by: string;
  until: number;
}

/** The claims that have not run out, by question. */
export async function liveClaims({ kv, clock }: Store): Promise<Map<string, Claim>> {
  const entries = await Array.fromAsync(kv.list<Claim>({ prefix: keys.claims() }));
  return new Map(
    entries.filter(({ value }) => value.until > clock.now())
      .map(({ key, value }) => [String(key.at(-1)), value]),
  );
}

/** Takes a question for a reviewer, or keeps it longer. `false` while another has it. */
export function claim({ kv, clock }: Store, reviewer: string, id: string): Promise<boolean> {
  return retrying(async () => {
    const stored = await kv.get<Claim>([...keys.claims(), id]);
    const now = clock.now();
    if (stored.value && stored.value.by !== reviewer && stored.value.until > now) return false;
    const mine: Claim = { by: reviewer, until: now + CLAIM_MS };
    const commit = kv.atomic().check(stored).set(stored.key, mine, { expireIn: CLAIM_MS });
    return (await commit.commit()).ok || CONFLICT;
  });
}

export async function release({ kv }: Store, reviewer: string, id: string): Promise<void> {
  const stored = await kv.get<Claim>([...keys.claims(), id]);
  if (stored.value?.by === reviewer) await kv.atomic().check(stored).delete(stored.key).commit();
}
