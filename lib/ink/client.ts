// The browser's end of one drawing. It uses plain requests, so it works wherever the page does.
import type { Explained } from "@/lib/i18n/explain.ts";
import type { Batch, Mark } from "./marks.ts";
import { pack } from "./pack.ts";

const SEND_EVERY_MS = 100;
const RETRY_MS = 1000;
const REQUEST_MS = 8000;
const TOO_FAST = 429;
const SERVER_FAULT = 500;

type Reply = { batches: Batch[] } | Explained;

export interface InkListener {
  onMarks(marks: Mark[]): void;
  onRefused?(refusal: Explained): void;
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

export class InkClient {
  #pen = Math.random().toString(36).slice(2);
  /** What the server has, and the number of batches that it came in. */
  #stored: Mark[] = [];
  #seq = 0;
  /** Drawn here, and not known to be stored. The first `#inFlight` of them have been sent. */
  #waiting: Mark[] = [];
  #inFlight = 0;
  #sending = false;
  #stopped = false;

  /** `url` is the drawing's address, with a query that says who is asking. */
  constructor(
    private url: string,
    private listener: InkListener,
    private ask = (url: string, init: RequestInit) => fetch(url, init),
  ) {}

  /** Fetches a finished drawing. */
  async load(): Promise<void> {
    while (!this.#stopped && !await this.#request("")) await pause(RETRY_MS);
  }

  /** Keeps up with the drawing until stopped, resting for `restMs` between requests. */
  async follow(restMs: number): Promise<void> {
    while (!this.#stopped) {
      const reply = await this.#request(`&from=${this.#seq}&wait=1`);
      await pause(reply && "batches" in reply ? restMs : RETRY_MS);
    }
  }

  /** Stops listening. What was drawn is still sent. */
  stop(): void {
    this.#stopped = true;
  }

  /** Shows a mark at once, and sends it with the next batch. */
  add(mark: Mark): void {
    this.#waiting.push(mark);
    this.#tell();
    if (!this.#sending) this.#send();
  }

  #tell(): void {
    if (!this.#stopped) this.listener.onMarks([...this.#stored, ...this.#waiting]);
  }

  async #send(): Promise<void> {
    this.#sending = true;
    while (this.#waiting.length > 0) {
      // A batch whose fate is unknown goes again exactly as it was.
      const { marks, taken } = pack(this.#waiting.slice(0, this.#inFlight || undefined));
      this.#inFlight = taken;
      const reply = await this.#request("", { seq: this.#seq, pen: this.#pen, marks });
      if (reply && "error" in reply) {
        [this.#waiting, this.#inFlight] = [[], 0];
        this.#tell();
        this.listener.onRefused?.(reply);
      }
      await pause(reply ? SEND_EVERY_MS : RETRY_MS);
    }
    this.#sending = false;
  }

  #receive(batches: Batch[]): void {
    for (const { seq, pen, marks } of batches) {
      if (seq !== this.#seq) continue;
      this.#seq++;
      if (pen !== this.#pen || this.#inFlight === 0) this.#stored.push(...marks);
      else {
        // The same picture as `marks`, but the painter knows these, and need not start again.
        this.#stored.push(...this.#waiting.splice(0, this.#inFlight));
        this.#inFlight = 0;
      }
    }
    if (batches.length > 0) this.#tell();
  }

  /** `null` when it is worth trying again. */
  async #request(query: string, batch?: Batch): Promise<Reply | null> {
    const limit = new AbortController();
    const timer = setTimeout(() => limit.abort(), REQUEST_MS);
    try {
      const response = await this.ask(this.url + query, {
        signal: limit.signal,
        ...batch && { method: "POST", body: JSON.stringify(batch) },
      });
      const reply: Reply = await response.json();
      if ("batches" in reply) this.#receive(reply.batches);
      return response.status === TOO_FAST || response.status >= SERVER_FAULT ? null : reply;
    } catch {
      return null;
    } finally {
      clearTimeout(timer);
    }
  }
}
