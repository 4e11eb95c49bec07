import type { ZodType } from "zod";
import type { Background } from "./background.ts";
import type { Basics } from "./basics.ts";
import { HOUR, MINUTE, SECOND } from "./clock.ts";
import { parseJson } from "./json.ts";
import type { RateLimit } from "./rate_limit.ts";
import type { Settings } from "./settings.ts";

/** For one request, from its first byte out to its last byte in. */
export const DEADLINE_MS = 8 * SECOND;
const MOST_JSON_BYTES = 1_000_000;
const MOST_REDIRECTS = 2;
/** How long a request waits for our own rate limit before it gives up. */
const PATIENCE_MS = MINUTE;
/** The rest after a failure, which doubles with each one in a row. */
const REST_MS = { first: 5 * SECOND, longest: 5 * MINUTE };
const RETRY_AFTER_MS = { unstated: MINUTE, longest: HOUR };

/** The service could not say. Unlike `null`, which means that it has nothing, it is never cached. */
export const UNAVAILABLE = Symbol("unavailable");
export type Reply<T> = T | null | typeof UNAVAILABLE;

export type Bytes = Uint8Array<ArrayBuffer>;

export interface RemoteServices extends Basics {
  background: Background;
}

export interface RemoteOptions {
  name: string;
  /** Nothing else is ever fetched, whatever a reply or a redirect points at. */
  origins: string[];
  /** Services of one owner share a limit. */
  limit: RateLimit;
  deadlineMs?: number;
  /** A file store can answer 403 for a file that it does not have. */
  forbiddenMeansMissing?: boolean;
}

/** A service's base address: its setting, else its public one. `null` when it is turned off. */
export function baseOf(
  { LAMMA_OFFLINE }: Settings,
  given: string | undefined,
  publicBase: string,
): string | null {
  if (given === "off") return null;
  return given ?? (LAMMA_OFFLINE ? null : publicBase);
}

export function originOf(address: string): string {
  return URL.parse(address)?.origin ?? "";
}

class TooManyRequests extends Error {
  constructor(readonly retryAfter: string | null) {
    super("too many requests");
  }

  restMs(now: number): number {
    const stated = this.retryAfter ?? "";
    const ms = /^\d+$/.test(stated) ? Number(stated) * SECOND : Date.parse(stated) - now;
    return ms > 0 ? Math.min(ms, RETRY_AFTER_MS.longest) : RETRY_AFTER_MS.unstated;
  }
}

/** The body, or `null` as soon as it passes `mostBytes`. */
async function readAtMost(response: Response, mostBytes: number): Promise<Bytes | null> {
  const chunks: Bytes[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > mostBytes) return null;
    chunks.push(chunk);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/**
 * The only way out to another service: one request at a time, within a rate, a deadline and a
 * size, and none while the service rests after a 429 or a failure. It never throws.
 */
export class Remote {
  #lane: Promise<unknown> = Promise.resolve();
  #restsUntil = 0;
  #failures = 0;

  constructor(private services: RemoteServices, private options: RemoteOptions) {}

  get isResting(): boolean {
    return this.services.clock.now() < this.#restsUntil;
  }

  /** Gets JSON, or posts `body` for it. A reply of another shape counts as a failure. */
  json<T>(url: string, schema: ZodType<T>, body?: unknown): Promise<Reply<T>> {
    return this.#request(url, body, async (response) => {
      const bytes = await readAtMost(response, MOST_JSON_BYTES);
      if (!bytes) throw new Error("the reply is too large");
      return schema.parse(parseJson(new TextDecoder().decode(bytes)));
    });
  }

  /** `null` for a file that is missing, too large or somewhere else. */
  file(url: string, mostBytes: number): Promise<Reply<Bytes>> {
    return this.#request(url, undefined, (response) => readAtMost(response, mostBytes));
  }

  #allows(url: string): boolean {
    return /^https?:/.test(url) && this.options.origins.includes(originOf(url));
  }

  #request<T>(
    url: string,
    body: unknown,
    read: (response: Response) => Promise<T | null>,
  ): Promise<Reply<T>> {
    if (!this.#allows(url)) return Promise.resolve(null);
    const { clock, background } = this.services;
    const reply = this.#lane.then(async (): Promise<Reply<T>> => {
      if (!await this.#takeTurn()) return UNAVAILABLE;
      const ending = new AbortController();
      const end = (): void => ending.abort(new Error("no reply in time"));
      const cancelDeadline = clock.after(this.options.deadlineMs ?? DEADLINE_MS, end);
      background.signal.addEventListener("abort", end);
      try {
        background.signal.throwIfAborted();
        const response = await this.#fetch(url, body, ending.signal);
        const value = response && await read(response);
        this.#failures = 0;
        return value;
      } catch (error) {
        if (!background.signal.aborted) this.#rest(error);
        return UNAVAILABLE;
      } finally {
        cancelDeadline();
        background.signal.removeEventListener("abort", end);
      }
    });
    this.#lane = reply;
    return reply;
  }

  async #takeTurn(): Promise<boolean> {
    const { clock, background } = this.services;
    const giveUpAt = clock.now() + PATIENCE_MS;
    while (!background.signal.aborted && !this.isResting) {
      if (this.options.limit.take("")) return true;
      if (clock.now() >= giveUpAt) break;
      await background.pause(SECOND);
    }
    return false;
  }

  async #fetch(url: string, body: unknown, signal: AbortSignal): Promise<Response | null> {
    const { LAMMA_CONTACT } = this.services.settings;
    const headers = new Headers({
      "user-agent": LAMMA_CONTACT ? `Lamma/1 (${LAMMA_CONTACT})` : "Lamma/1",
    });
    if (body !== undefined) headers.set("content-type", "application/json");
    const post = body === undefined ? {} : { method: "POST", body: JSON.stringify(body) };
    for (let hop = 0; hop <= MOST_REDIRECTS && this.#allows(url); hop++) {
      const response = await fetch(url, { ...post, headers, signal, redirect: "manual" });
      if (response.ok) return response;
      await response.body?.cancel();
      const { status } = response;
      const location = response.headers.get("location");
      if (status === 429) throw new TooManyRequests(response.headers.get("retry-after"));
      // These are about this one request, so the service need not rest.
      if ([400, 404, 410, 424].includes(status)) return null;
      if (status === 403 && this.options.forbiddenMeansMissing) return null;
      if (status >= 400 || location === null) throw new Error(`status ${status}`);
      url = new URL(location, url).href;
    }
    return null;
  }

  #rest(error: unknown): void {
    const { clock, log } = this.services;
    // One line for an outage, however long it lasts.
    if (this.#failures === 0) log.error(`${this.options.name}_unavailable`, error);
    const restMs = error instanceof TooManyRequests
      ? error.restMs(clock.now())
      : Math.min(REST_MS.first * 2 ** this.#failures, REST_MS.longest);
    this.#failures++;
    this.#restsUntil = clock.now() + restMs;
  }
}
