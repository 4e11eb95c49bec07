import { fileTypeFromBuffer } from "file-type";
import type { Recitation } from "@/lib/bank/streamed.ts";
import { SharedWork } from "@/lib/platform/cache.ts";
import { RateLimit } from "@/lib/platform/rate_limit.ts";
import {
  type Bytes,
  originOf,
  Remote,
  type RemoteServices,
  type Reply,
  UNAVAILABLE,
} from "@/lib/platform/remote.ts";

const RATE = { burst: 30, perMinute: 60 };
const MOST_VERSE_BYTES = 2_000_000;
const MOST_HELD = 24;

/** Verses from Islamic Network. They pass through us, since their addresses name the reciter. */
export class Recitations {
  #remote: Remote;
  #work = new SharedWork<Reply<Bytes>>();
  /** A browser asks for one file in several ranges. Oldest first. */
  #held = new Map<string, Bytes>();

  constructor(services: RemoteServices, readonly base: string) {
    const limit = new RateLimit(services.clock, RATE);
    this.#remote = new Remote(services, {
      name: "recitations",
      origins: [originOf(base)],
      limit,
      forbiddenMeansMissing: true,
    });
  }

  /** An MP3. With `afresh`, the service is asked even for one that is held. */
  async verse(recitation: Recitation, afresh = false): Promise<Reply<Bytes>> {
    const { bitrate, edition, verseNumber } = recitation;
    const url = `${this.base}/quran/audio/${bitrate}/${edition}/${verseNumber}.mp3`;
    const held = afresh ? undefined : this.#held.get(url);
    return held ?? await this.#work.join(url, () => this.#download(url));
  }

  async #download(url: string): Promise<Reply<Bytes>> {
    const bytes = await this.#remote.file(url, MOST_VERSE_BYTES);
    if (bytes === null || bytes === UNAVAILABLE) return bytes;
    const type = await fileTypeFromBuffer(bytes).catch(() => undefined);
    if (type?.mime !== "audio/mpeg") return null;
    this.#held.set(url, bytes);
    for (const oldest of [...this.#held.keys()].slice(0, -MOST_HELD)) this.#held.delete(oldest);
    return bytes;
  }
}
