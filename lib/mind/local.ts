import type { Cancel } from "@/lib/platform/clock.ts";
import { isRecord } from "@/lib/platform/json.ts";
import type { SyncQueue } from "@/lib/sync/queue.ts";
import { type MindGame, PROGRESS_KIND, progressName } from "./game.ts";

/** One player's progress in one game on this device, kept in step with the server's. */
export class LocalProgress<Progress> {
  #progress: Progress;
  #name: string;
  #turn: number;
  #wasRefused = false;
  #hasCompared = false;

  constructor(
    private queue: SyncQueue,
    private game: MindGame<Progress>,
    private onChange: (progress: Progress) => void,
  ) {
    this.#progress = game.empty;
    this.#name = progressName(game.id);
    this.#turn = queue.status.turn;
  }

  /** Follows the server's copy until cancelled. */
  follow(): Cancel {
    const stops = [
      this.queue.onSettled(({ kind, payload }, { refused }) => {
        if (kind === PROGRESS_KIND && isRecord(payload) && payload.game === this.game.id) {
          this.#wasRefused = refused !== undefined;
        }
      }),
      this.queue.follow(this.#name, (copy) => this.#receive(copy as Progress)),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** Takes in what the device has stored. */
  async load(): Promise<void> {
    const stored = await this.queue.kept(this.#name);
    this.#show(this.#merged(this.#progress, stored));
  }

  /** Shows a change at once, then stores and sends it. Like a merge, it can only add. */
  async update(change: (progress: Progress) => Progress): Promise<void> {
    this.#show(this.game.merge(this.#progress, change(this.#progress)));
    await this.#send();
  }

  get #isCurrent(): boolean {
    return this.#turn === this.queue.status.turn;
  }

  /** A stored copy that is too damaged to merge counts as none. */
  #merged(progress: Progress, stored: unknown): Progress {
    try {
      return stored === undefined ? progress : this.game.merge(progress, stored as Progress);
    } catch {
      return progress;
    }
  }

  #show(progress: Progress): void {
    this.#progress = progress;
    if (this.#isCurrent) this.onChange(progress);
  }

  /** Merges with what another tab may have stored. */
  async #store(): Promise<void> {
    if (!this.#isCurrent) return;
    const kept = await this.queue.keep(
      this.#name,
      (stored) => this.#merged(this.#progress, stored),
    );
    this.#show(this.game.merge(this.#progress, kept));
  }

  async #send(): Promise<void> {
    if (!this.#isCurrent) return;
    const payload = this.#store().then(() => ({ game: this.game.id, progress: this.#progress }));
    await this.queue.enqueue(PROGRESS_KIND, payload, this.#name);
  }

  async #receive(copy: Progress): Promise<void> {
    if (!this.#isCurrent) return;
    if (this.#wasRefused) {
      this.#wasRefused = false;
      this.#show(copy);
      return void await this.queue.keep(this.#name, () => copy);
    }
    this.#show(this.game.merge(this.#progress, copy));
    await this.#store();
    if (this.#hasCompared) return;
    this.#hasCompared = true;
    // A page that closed between storing a change and queueing it leaves the device ahead.
    const asText = (progress: Progress): string => JSON.stringify(this.game.merge(copy, progress));
    if (asText(this.#progress) !== asText(copy)) await this.#send();
  }
}
