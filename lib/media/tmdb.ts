import { z } from "zod";
import type { Lang } from "@/lib/i18n/lang.ts";
import { RateLimit } from "@/lib/platform/rate_limit.ts";
import {
  baseOf,
  type Bytes,
  originOf,
  Remote,
  type RemoteServices,
  type Reply,
  UNAVAILABLE,
} from "@/lib/platform/remote.ts";

const PUBLIC = { api: "https://api.themoviedb.org/3", images: "https://image.tmdb.org/t/p" };
const RATE = { burst: 60, perMinute: 240 };
const MOST_TITLES = 8;
const MOST_STILLS = 12;
const MOST_BYTES = 3_000_000;

/** A film or a series, as `movie/603` or `tv/1399`. */
export const titleSchema = z.string().regex(/^(movie|tv)\/\d{1,10}$/);
/** A picture's name at TMDB, with no slash. */
export const stillSchema = z.string().regex(/^[\w-]{1,80}\.(jpg|png)$/);

const text = z.string().nullish();
const searchSchema = z.object({
  results: z.array(z.object({
    id: z.int(),
    media_type: z.string(),
    title: text,
    name: text,
    release_date: text,
    first_air_date: text,
    adult: z.boolean().nullish(),
  })),
});
const imagesSchema = z.object({ backdrops: z.array(z.object({ file_path: z.string() })) });

export interface Title {
  id: string;
  name: string;
  year: string;
}

/** The Movie Database, which only staff search. The key never reaches a browser. */
export class Tmdb {
  #remote: Remote;
  #images: string;

  /** `null` without a key, or when it is turned off. */
  static open(services: RemoteServices): Tmdb | null {
    const { settings } = services;
    const base = baseOf(settings, settings.LAMMA_TMDB_API, PUBLIC.api);
    return base && settings.LAMMA_TMDB_KEY
      ? new Tmdb(services, base, settings.LAMMA_TMDB_KEY)
      : null;
  }

  private constructor(services: RemoteServices, private base: string, private key: string) {
    this.#images = base === PUBLIC.api ? PUBLIC.images : `${originOf(base)}/t/p`;
    this.#remote = new Remote(services, {
      name: "tmdb",
      origins: [base, this.#images].map(originOf),
      limit: new RateLimit(services.clock, RATE),
    });
  }

  async search(query: string, language: Lang): Promise<Reply<Title[]>> {
    const url = this.#url("search/multi", { query, language, include_adult: "false" });
    const reply = await this.#remote.json(url, searchSchema);
    if (reply === null || reply === UNAVAILABLE) return reply;
    return reply.results.filter(({ adult }) => !adult).map((one) => ({
      id: `${one.media_type}/${one.id}`,
      name: one.title ?? one.name ?? "",
      year: (one.release_date ?? one.first_air_date ?? "").slice(0, 4),
    })).filter(({ id }) => titleSchema.safeParse(id).success).slice(0, MOST_TITLES);
  }

  /** Only those in no language, which have no lettering to give the answer away. */
  async stills(title: string): Promise<Reply<string[]>> {
    const url = this.#url(`${title}/images`, { include_image_language: "null" });
    const reply = await this.#remote.json(url, imagesSchema);
    if (reply === null || reply === UNAVAILABLE) return reply;
    return reply.backdrops.flatMap(({ file_path }) =>
      stillSchema.safeParse(file_path.slice(1)).data ?? []
    ).slice(0, MOST_STILLS);
  }

  file(still: string, size: "w300" | "w1280"): Promise<Reply<Bytes>> {
    return this.#remote.file(`${this.#images}/${size}/${still}`, MOST_BYTES);
  }

  #url(path: string, query: Record<string, string>): string {
    return `${this.base}/${path}?${new URLSearchParams({ ...query, api_key: this.key })}`;
  }
}
