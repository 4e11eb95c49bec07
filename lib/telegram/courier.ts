import { dueRows, type Held, nextDueAt, putOff, removeRow } from "@/lib/outbox/due.ts";
import type { Letter, Row } from "@/lib/outbox/outbox.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { type Cancel, MINUTE, SECOND } from "@/lib/platform/clock.ts";
import { LEASE_MS, LOOK_MS, PACE, retryDelay } from "./limits.ts";
import { letterFor } from "./messages.ts";
import { keys, preferencesOf } from "./store.ts";

/** `refused` will never succeed, as when the user has blocked the bot. */
export type Delivery = "sent" | "refused" | "failed" | { waitMs: number };

/** Empties the outbox within Telegram's limits, which all instances share through the store. */
export class Courier {
  #round: Promise<void> | null = null;
  #isAskedAgain = false;
  #sends = new Set<Promise<void>>();
  #cancelLook: Cancel | undefined;
  #closed = false;

  constructor(private basics: Basics, private send: (letter: Letter) => Promise<Delivery>) {}

  /** Starts on what is due, and returns at once. */
  wake(): void {
    if (this.#closed) return;
    this.#isAskedAgain = true;
    this.#round ??= this.#work();
  }

  /** Resolves when nothing is being sent. */
  async idle(): Promise<void> {
    while (this.#round || this.#sends.size > 0) await Promise.all([this.#round, ...this.#sends]);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.idle();
    this.#cancelLook?.();
  }

  async #work(): Promise<void> {
    const { clock, log } = this.basics;
    let lookAt = Infinity;
    while (this.#isAskedAgain && !this.#closed) {
      this.#isAskedAgain = false;
      lookAt = await this.#startDue().catch((error) => {
        log.error("outbox_failed", error);
        return Infinity;
      });
    }
    this.#cancelLook?.();
    this.#cancelLook = clock.after(Math.min(LOOK_MS, lookAt - clock.now()), () => this.wake());
    this.#round = null;
  }

  /** Gives the time at which there may be more to do. */
  async #startDue(): Promise<number> {
    const { kv, clock } = this.basics;
    while (!this.#closed) {
      const dueAt = await nextDueAt(kv) ?? Infinity;
      if (dueAt > clock.now()) return dueAt;
      for (const held of await dueRows(kv, clock.now(), PACE.perSecond)) {
        const letter = await this.#letterOf(held.value);
        const freeAt = letter ? await this.#take(held, letter) : await removeRow(kv, held);
        if (freeAt) return freeAt;
      }
    }
    return Infinity;
  }

  /** `null` for a row that is stale, or for a player who has no chat. */
  async #letterOf(row: Row): Promise<Letter | null> {
    const { kv, clock } = this.basics;
    if (row.staleAt <= clock.now()) return null;
    if (row.kind === "letter") return row;
    const { value: chat } = await kv.get<number>(keys.chat(row.player));
    if (chat === null) return null;
    const { lang, latinDigits } = await preferencesOf(kv, row.player);
    return letterFor(row, chat, { lang: lang ?? "ar", latinDigits });
  }

  /** Leases a row and starts sending it. Gives a time if nothing at all may go before it. */
  async #take(held: Held, letter: Letter): Promise<number | void> {
    const { kv, clock } = this.basics;
    const [rest, pace, chatPace] = await kv.getMany<[number, number[], number]>([
      keys.rest(),
      keys.pace(),
      keys.chatPace(letter.chat),
    ]);
    const now = clock.now();
    const latest = pace.value ?? [];
    const freeAt = Math.max(rest.value ?? 0, (latest.at(-PACE.perSecond) ?? 0) + SECOND);
    if (freeAt > now) return freeAt;
    if (chatPace.value !== null && chatPace.value > now) {
      return void await putOff(kv.atomic(), held, { dueAt: chatPace.value }, now);
    }
    const gapMs = letter.chat < 0 ? PACE.groupGapMs : PACE.chatGapMs;
    const commit = kv.atomic().check(pace, chatPace)
      .set(pace.key, [...latest, now].slice(-PACE.perSecond))
      .set(chatPace.key, now + gapMs, { expireIn: MINUTE });
    const leased = await putOff(commit, held, { dueAt: now + LEASE_MS }, now);
    if (!leased) return;
    // Not awaited, so that one slow call holds up no other chat.
    const sending: Promise<void> = this.#deliver(leased, letter)
      .catch((error) => this.basics.log.error("outbox_failed", error))
      .finally(() => this.#sends.delete(sending));
    this.#sends.add(sending);
  }

  async #deliver(held: Held, letter: Letter): Promise<void> {
    const { kv, clock } = this.basics;
    const delivery = await this.send(letter);
    if (delivery === "sent" || delivery === "refused") return await removeRow(kv, held);
    const now = clock.now();
    const { failures } = held.value;
    const waitMs = delivery === "failed" ? retryDelay(failures) : delivery.waitMs;
    // Telegram does not say whether a 429 is about one chat or the whole bot.
    if (delivery !== "failed") await kv.set(keys.rest(), now + waitMs, { expireIn: waitMs });
    await putOff(kv.atomic(), held, { dueAt: now + waitMs, failures: failures + 1 }, now);
    this.wake();
  }
}
