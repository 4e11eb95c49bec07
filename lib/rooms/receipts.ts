import { memoByObject } from "@/lib/platform/memo.ts";
import type { Room } from "./room.ts";

/** Command ids remembered: a few moves back for every seat. */
const REMEMBERED = { least: 100, perSeat: 2 };

const setOf = memoByObject((hashes: number[]) => new Set(hashes));

/** The commands that a room has applied, during one pass of its queue. */
export class Receipts {
  #added = new Set<number>();

  constructor(private start: Room) {}

  has(hash: number): boolean {
    const { done, doneEarlier } = this.start;
    return this.#added.has(hash) || done.includes(hash) ||
      (!!doneEarlier && setOf(doneEarlier).has(hash));
  }

  add(hash: number): void {
    this.#added.add(hash);
  }

  /**
   * `done` is written with every move, and `doneEarlier` only when `done` is emptied into it. Doing
   * that at a length near the square root of the whole keeps both costs small.
   */
  keptIn({ seats }: Room): Pick<Room, "done" | "doneEarlier"> {
    const { doneEarlier } = this.start;
    const done = [...this.start.done, ...this.#added];
    const remembered = REMEMBERED.least + REMEMBERED.perSeat * seats.length;
    if (done.length ** 2 < 8 * remembered) return { done, ...doneEarlier && { doneEarlier } };
    return { done: [], doneEarlier: [...doneEarlier ?? [], ...done].slice(-remembered) };
  }
}
