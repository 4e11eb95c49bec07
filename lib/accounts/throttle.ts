import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { MINUTE } from "@/lib/platform/clock.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import type { Rate } from "@/lib/platform/rate_limit.ts";
import { fingerprint } from "@/lib/platform/secret.ts";
import { ADDRESS_RATES, GUESS_RATES } from "./limits.ts";
import { keys } from "./store.ts";

type Store = Pick<Basics, "kv" | "clock">;

/** An allowance that every instance shares. It is stored as the moment when it is whole again. */
class Allowance {
  #stepMs: number;
  #owedMs: number;

  constructor(private stored: Deno.KvEntryMaybe<number>, private rate: Rate, private now: number) {
    this.#stepMs = Math.round(MINUTE / rate.perMinute);
    this.#owedMs = Math.max(0, (stored.value ?? 0) - now);
  }

  /** How long until `count` can be taken. */
  waitMs(count: number): number {
    return Math.max(0, this.#owedMs - (this.rate.burst - count) * this.#stepMs);
  }

  take(commit: Deno.AtomicOperation, count: number): Deno.AtomicOperation {
    const expireIn = this.#owedMs + count * this.#stepMs;
    return commit.check(this.stored).set(this.stored.key, this.now + expireIn, { expireIn });
  }
}

async function allowance({ kv, clock }: Store, key: Deno.KvKey, rate: Rate): Promise<Allowance> {
  return new Allowance(await kv.get<number>(key), rate, clock.now());
}

/** One home or phone has a whole IPv6 /64, so that counts as one address. */
export function networkOf(address: string): string {
  const short = URL.parse(`http://[${address}]`)?.hostname.slice(1, -1);
  if (!short || short.startsWith("::")) return address;
  const [head = [], tail = []] = short.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array<string>(8 - head.length - tail.length).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

function tooMany(waitMs: number): Refusal {
  return refuse("too_many_tries", { count: Math.ceil(waitMs / MINUTE) });
}

function guessKey(name: string, address: string): Deno.KvKey {
  return [...keys.triesAt(name), fingerprint(networkOf(address))];
}

/** Uses one of the tries kept at a key, or says how long to wait. */
export function takeFrom(store: Store, key: Deno.KvKey, rate: Rate): Promise<Refusal | null> {
  return retrying(async () => {
    const tries = await allowance(store, key, rate);
    if (tries.waitMs(1) > 0) return tooMany(tries.waitMs(1));
    return (await tries.take(store.kv.atomic(), 1).commit()).ok ? null : CONFLICT;
  });
}

/** Uses one of an address's tries. */
export function takeTry(
  store: Store,
  address: string,
  kind: keyof typeof ADDRESS_RATES,
): Promise<Refusal | null> {
  return takeFrom(store, keys.triesFrom(networkOf(address), kind), ADDRESS_RATES[kind]);
}

/**
 * Counts a guess at a name's password before it is checked, so guesses sent at once all count.
 * When a name's allowance is spent, a guess costs an address all of its own. That slows a crowd of
 * guessers fivefold, and still lets in the owner, whose address has made no wrong guess.
 */
export async function takeGuess(
  store: Store,
  name: string,
  address: string,
): Promise<Refusal | null> {
  const { fromOneAddress, fromAnywhere } = GUESS_RATES;
  return await takeTry(store, address, "signIn") ?? await retrying(async () => {
    const [own, shared] = await Promise.all([
      allowance(store, guessKey(name, address), fromOneAddress),
      allowance(store, keys.triesAt(name), fromAnywhere),
    ]);
    const isBesieged = shared.waitMs(1) > 0;
    const cost = isBesieged ? fromOneAddress.burst : 1;
    if (own.waitMs(cost) > 0) return tooMany(own.waitMs(cost));
    const commit = own.take(store.kv.atomic(), cost);
    if (!isBesieged) shared.take(commit, 1);
    return (await commit.commit()).ok ? null : CONFLICT;
  });
}

/** After a right password, its address starts afresh. */
export function forgiveGuesses({ kv }: Store, name: string, address: string): Promise<void> {
  return kv.delete(guessKey(name, address));
}
