import { z } from "zod";
import type { Song } from "@/lib/bank/streamed.ts";
import { readCached, SharedWork, writeCached } from "@/lib/platform/cache.ts";
import { HOUR } from "@/lib/platform/clock.ts";
import { at } from "@/lib/platform/list.ts";
import { RateLimit } from "@/lib/platform/rate_limit.ts";
import {
  originOf,
  Remote,
  type RemoteServices,
  type Reply,
  UNAVAILABLE,
} from "@/lib/platform/remote.ts";
import { fold, sameAnswer, tidy } from "@/lib/text/fold.ts";
import { keys } from "./store.ts";

/** Apple allows about 20 searches a minute. */
const RATE = { burst: 10, perMinute: 10 };
/** A preview's address changes, so it is not kept for long. */
export const PREVIEWS_KEPT_MS = 6 * HOUR;
const PREVIEW_ORIGIN = "https://audio-ssl.itunes.apple.com";
const MOST_KEPT = 5;

const text = z.string().max(1000);
const replySchema = z.object({
  results: z.array(z.object({
    artistName: text.default(""),
    trackName: text.default(""),
    trackExplicitness: text.optional(),
    trackViewUrl: text.optional(),
    previewUrl: text.default(""),
  })),
});

export interface Preview {
  url: string;
  credit: { text: string; href?: string };
}

/** Song previews from the iTunes Search API. Browsers stream them from Apple; we keep no sound. */
export class Previews {
  #remote: Remote;
  #origins: string[];
  #work = new SharedWork<Reply<Preview[]>>();

  constructor(private services: RemoteServices, readonly base: string) {
    const limit = new RateLimit(services.clock, RATE);
    this.#remote = new Remote(services, { name: "itunes", origins: [originOf(base)], limit });
    this.#origins = [originOf(base), ...services.settings.LAMMA_OFFLINE ? [] : [PREVIEW_ORIGIN]];
  }

  /** With `afresh`, the service is asked even if the singer's songs are cached. */
  async preview({ artistNames, rank }: Song, afresh = false): Promise<Reply<Preview>> {
    const artist = at(artistNames, 0);
    const cached = await readCached<Preview[]>(this.services, keys.previews(artist));
    const previews = cached && !afresh
      ? cached
      : await this.#work.join(artist, () => this.#search(artist, artistNames));
    return previews === UNAVAILABLE ? previews : previews?.[rank] ?? null;
  }

  async #search(artist: string, artistNames: string[]): Promise<Reply<Preview[]>> {
    const query = new URLSearchParams({
      term: artist,
      country: "US",
      media: "music",
      entity: "song",
      limit: "50",
    });
    const reply = await this.#remote.json(`${this.base}/search?${query}`, replySchema);
    if (reply === UNAVAILABLE) return reply;
    // The whole name must match: a duet, a cover or a tribute would make the answer wrong.
    const tracks = (reply?.results ?? []).filter((track) =>
      artistNames.some((name) => sameAnswer(name, track.artistName)) &&
      track.trackExplicitness !== "explicit" && this.#origins.includes(originOf(track.previewUrl))
    );
    const bySong = Map.groupBy(tracks, ({ trackName }) => fold(trackName.replace(/[([].*/, "")));
    const previews = [...bySong.values()].slice(0, MOST_KEPT).map((versions): Preview => {
      const { previewUrl, trackName, trackViewUrl } = at(versions, 0);
      const href = trackViewUrl?.startsWith("https://") ? trackViewUrl : undefined;
      const credit = { text: `${tidy(trackName)} · Provided courtesy of iTunes`, href };
      return { url: new URL(previewUrl).href, credit };
    });
    await writeCached(this.services, keys.previews(artist), previews, PREVIEWS_KEPT_MS);
    return previews;
  }
}
