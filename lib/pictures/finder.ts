import type { Picture } from "@/lib/bank/question.ts";
import { readCached, SharedWork, writeCached } from "@/lib/platform/cache.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { RateLimit } from "@/lib/platform/rate_limit.ts";
import { type RemoteServices, type Reply, UNAVAILABLE } from "@/lib/platform/remote.ts";
import { fingerprint } from "@/lib/platform/secret.ts";
import { openverseSources } from "./openverse.ts";
import { pictureType } from "./picture_type.ts";
import { fits, type Search } from "./search.ts";
import type { Hit, Source } from "./source.ts";
import { FOUND_KEPT_MS, keys, savePicture } from "./store.ts";
import { wikimediaSources } from "./wikimedia.ts";

/** Fits one KV commit. */
export const MOST_PICTURE_BYTES = 700_000;
export const MISS_KEPT_MS = 7 * DAY;
/** Of one source's hits, how many are downloaded in the hope of a usable one. */
const MOST_TRIES = 2;
/** Bounds what found pictures can take of the store. */
const SAVE_RATE = { burst: 500, perMinute: 500 / (24 * 60) };

function idOf(search: Search): string {
  return fingerprint(JSON.stringify(search));
}

/** The chain: the cache, Wikipedia in Arabic and in English, Commons, then Openverse. */
export class PictureFinder {
  #work = new SharedWork<Reply<Picture>>();
  #saves: RateLimit;

  /** `null` when every source is turned off. */
  static open(services: RemoteServices): PictureFinder | null {
    const sources = [...wikimediaSources(services), ...openverseSources(services)];
    return sources.length > 0 ? new PictureFinder(services, sources) : null;
  }

  private constructor(private services: RemoteServices, private sources: Source[]) {
    this.#saves = new RateLimit(services.clock, SAVE_RATE);
  }

  /** What an earlier search found. Asks no service. */
  async recall(search: Search): Promise<Picture | null> {
    return await readCached<Picture>(this.services, keys.found(idOf(search))) ?? null;
  }

  /** `null` when every source has nothing; `UNAVAILABLE` when one that might have could not say. */
  find(search: Search): Promise<Reply<Picture>> {
    const id = idOf(search);
    return this.#work.join(id, async () => await this.recall(search) ?? this.#walk(search, id));
  }

  async #walk(search: Search, id: string): Promise<Reply<Picture>> {
    let outcome: Reply<Picture> = null;
    for (const source of this.sources) {
      const missKey = keys.miss(id, source.name);
      if (await readCached(this.services, missKey)) continue;
      const picture = await this.#ask(source, search);
      if (picture === UNAVAILABLE) outcome = UNAVAILABLE;
      else if (picture === null) await writeCached(this.services, missKey, true, MISS_KEPT_MS);
      else {
        await writeCached(this.services, keys.found(id), picture, FOUND_KEPT_MS);
        return picture;
      }
    }
    return outcome;
  }

  async #ask(source: Source, { words, secrets, width }: Search): Promise<Reply<Picture>> {
    if (!this.#saves.allows("") || source.files.isResting) return UNAVAILABLE;
    const hits = await source.search(words[source.lang], width);
    if (hits === null || hits === UNAVAILABLE) return hits;
    const fitting = hits.filter((hit) => fits(hit, words[source.lang], secrets));
    for (const hit of fitting.slice(0, MOST_TRIES)) {
      const picture = await this.#keep(source, hit);
      if (picture !== null) return picture;
    }
    return null;
  }

  async #keep(source: Source, hit: Hit): Promise<Reply<Picture>> {
    const file = await hit.locate();
    if (file === null || file === UNAVAILABLE) return file;
    const bytes = await source.files.file(file.url, MOST_PICTURE_BYTES);
    if (bytes === null || bytes === UNAVAILABLE) return bytes;
    if (!await pictureType(bytes)) return null;
    this.#saves.take("");
    return { src: await savePicture(this.services.kv, bytes), credit: file.credit };
  }
}
