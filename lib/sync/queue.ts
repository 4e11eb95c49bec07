import { type Cancel, type Clock, MINUTE, SECOND } from "@/lib/platform/clock.ts";
import { isRecord } from "@/lib/platform/json.ts";
import {
  type Item,
  MOST_ITEMS,
  MOST_SYNC_BYTES,
  type Outcome,
  type SyncReply,
  type SyncRequest,
} from "./protocol.ts";
import type { Shelf } from "./shelf.ts";

export type SyncState = "saved" | "waiting" | "offline" | "refused" | "cannot_save";

export interface SyncStatus {
  state: SyncState;
  /** Why the server refused something, in the reader's language. */
  reason?: string;
  /** Counts changes of player. What a page shows of the last one must go when it moves. */
  turn: number;
}

export interface Surroundings {
  shelf: Shelf;
  clock: Clock;
  newId(): string;
  /** The owner that the cookie names. */
  signedOwner(): string | null;
  /** Throws when there is no connection. `null` when the server cannot answer now. */
  send(request: SyncRequest): Promise<SyncReply | null>;
}

interface Queued extends Item {
  slot?: string;
}

type Settled = (item: Item, outcome: Outcome) => void;
type Follower = (value: unknown) => void;

const FIRST_RETRY_MS = 2 * SECOND;
const LAST_RETRY_MS = MINUTE;
/** Leaves room for the rest of a request. */
const MOST_BATCH_BYTES = MOST_SYNC_BYTES - 4096;

function bytesOf(item: Item): number {
  return new Blob([JSON.stringify(item)]).size;
}

/** What is damaged is dropped, or it would hold up all that is behind it. */
function itemsIn(stored: unknown): Queued[] {
  return (Array.isArray(stored) ? stored : []).filter((item) =>
    isRecord(item) && typeof item.id === "string" && /^[\w-]{8,40}$/.test(item.id) &&
    typeof item.kind === "string" && item.kind.length <= 40
  );
}

function firstBatch(items: Queued[]): Item[] {
  let bytes = 0;
  return items.slice(0, MOST_ITEMS)
    .map(({ id, kind, payload = null }) => ({ id, kind, payload }))
    .filter((item) => (bytes += bytesOf(item)) <= MOST_BATCH_BYTES);
}

/** One player's data on this device, and the changes that the server has yet to confirm. */
export class SyncQueue {
  #signed: string | null;
  #owner: string | null;
  #turn = 0;
  #state: "saved" | "waiting" | "offline" = "waiting";
  #refusal: { reason?: string } | null = null;
  #watchers = new Set<(status: SyncStatus) => void>();
  #settled = new Set<Settled>();
  #followers = new Set<{ name: string; follower: Follower }>();
  #flushing: Promise<void> | null = null;
  #isDue = false;
  /** How many items are on their way into the queue. */
  #storing = 0;
  #retryMs = FIRST_RETRY_MS;
  #cancelRetry: Cancel | undefined;
  #hasTidied = false;

  constructor(private around: Surroundings) {
    this.#owner = this.#signed = around.signedOwner();
  }

  get status(): SyncStatus {
    return { state: this.#shownState(), turn: this.#turn, ...this.#refusal };
  }

  /** Whether what is kept now will still be there on the next page. */
  get canSave(): boolean {
    return this.around.shelf.works && this.#owner !== null;
  }

  watch(watcher: (status: SyncStatus) => void): Cancel {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** Hears what became of each item that this page sends. */
  onSettled(listener: Settled): Cancel {
    this.#settled.add(listener);
    return () => this.#settled.delete(listener);
  }

  /** Has a read of the server's registry come with every reply. */
  follow(name: string, follower: Follower): Cancel {
    const entry = { name, follower };
    this.#followers.add(entry);
    return () => this.#followers.delete(entry);
  }

  /** What this player keeps on this device under a name. It may be missing or damaged. */
  async kept(name: string): Promise<unknown> {
    const value = await this.around.shelf.get(`kept/${this.#owner}/${name}`);
    this.#announce();
    return value;
  }

  async keep<Value>(name: string, change: (stored: unknown) => Value): Promise<Value> {
    // With no owner, whatever was stored would pass to the next player who has none.
    if (this.#owner === null) return change(undefined);
    const value = await this.around.shelf.update(`kept/${this.#owner}/${name}`, change);
    this.#announce();
    return value;
  }

  /**
   * Stores an item and starts sending. The payload may be a promise of one. The item takes the
   * place of a waiting one with the same `slot`.
   */
  async enqueue(kind: string, payload: unknown, slot?: string): Promise<void> {
    const owner = this.#owner;
    this.#storing++;
    this.#refusal = null;
    this.#announce();
    try {
      const item: Queued = { id: this.around.newId(), kind, payload: await payload, slot };
      if (bytesOf(item) > MOST_BATCH_BYTES) this.#refusal = {};
      else if (owner !== null) {
        await this.around.shelf.update(`queue/${owner}`, (stored) => [
          ...itemsIn(stored).filter((other) => slot === undefined || other.slot !== slot),
          item,
        ]);
      }
    } finally {
      this.#storing--;
    }
    if (this.#state === "saved") this.#state = "waiting";
    this.#announce();
    this.flush();
  }

  /** This player's items that the server has yet to answer. */
  async waiting(): Promise<Item[]> {
    return itemsIn(await this.around.shelf.get(`queue/${this.#owner}`));
  }

  /** Sends all that waits. It never fails: what cannot go now is tried again later. */
  flush(): Promise<void> {
    this.#isDue = true;
    const signed = this.around.signedOwner();
    if (signed !== this.#signed) this.#handOver(this.#signed = signed);
    return this.#flushing ??= this.#drain();
  }

  async #drain(): Promise<void> {
    this.#cancelRetry?.();
    let failure: "offline" | "waiting" | null;
    // A listener that throws must not stop the queue for good.
    do failure = await this.#exchange().catch(() => "waiting" as const); while (this.#isDue);
    this.#flushing = null;
    this.#state = failure ?? "saved";
    if (failure) this.#cancelRetry = this.around.clock.after(this.#retryMs, () => this.flush());
    this.#retryMs = failure ? Math.min(LAST_RETRY_MS, this.#retryMs * 2) : FIRST_RETRY_MS;
    this.#announce();
  }

  /** One request. Gives the state to wait in if it did not get through. */
  async #exchange(): Promise<"offline" | "waiting" | null> {
    const { shelf, send } = this.around;
    const [owner, turn] = [this.#owner, this.#turn];
    this.#isDue = false;
    const items = firstBatch(itemsIn(await shelf.get(`queue/${owner}`)));
    const reads = [...new Set([...this.#followers].map(({ name }) => name))];
    const reply = await send({ owner, items, reads }).catch(() => "offline" as const);
    if (reply === "offline" || reply === null) return reply ?? "waiting";
    if (reply.owner !== owner) {
      // A browser that keeps no cookies is a new guest each time, and would go round for ever.
      if (owner !== null && this.#signed === null) return "waiting";
      if (turn === this.#turn) this.#handOver(reply.owner);
      return null;
    }
    if (items.length > 0) {
      const isOpen = ({ id }: Item): boolean => !reply.outcomes.some((done) => done.id === id);
      const left = await shelf.update(`queue/${owner}`, (stored) => itemsIn(stored).filter(isOpen));
      if (left.length > 0) this.#isDue = true;
    }
    if (turn === this.#turn) await this.#deliver(items, reply);
    return null;
  }

  async #deliver(items: Item[], { owner, outcomes, reads }: SyncReply): Promise<void> {
    for (const outcome of outcomes) {
      const item = items.find(({ id }) => id === outcome.id);
      if (outcome.refused) this.#refusal = { reason: outcome.refused.message };
      if (item) this.#settled.forEach((listener) => listener(item, outcome));
    }
    for (const { name, follower } of this.#followers) if (name in reads) follower(reads[name]);
    if (this.#hasTidied) return;
    this.#hasTidied = true;
    // Other players' unsent items stay, and go out when they come back.
    await this.around.shelf.remove((key) =>
      key.startsWith("kept/") && !key.startsWith(`kept/${owner}/`)
    );
  }

  #handOver(owner: string | null): void {
    if (owner === this.#owner) return;
    this.#owner = owner;
    this.#turn++;
    this.#refusal = null;
    this.#isDue = true;
    this.#announce();
  }

  #shownState(): SyncState {
    if (this.#refusal) return "refused";
    const isAdrift = this.#owner === null && this.#state === "offline";
    if (!this.around.shelf.works || isAdrift) return "cannot_save";
    return this.#state === "saved" && this.#storing > 0 ? "waiting" : this.#state;
  }

  #announce(): void {
    const { status } = this;
    this.#watchers.forEach((watcher) => watcher(status));
  }
}
