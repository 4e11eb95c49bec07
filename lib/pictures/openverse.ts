import { z } from "zod";
import { RateLimit } from "@/lib/platform/rate_limit.ts";
import {
  baseOf,
  originOf,
  Remote,
  type RemoteServices,
  type Reply,
  UNAVAILABLE,
} from "@/lib/platform/remote.ts";
import { creditOf, type Hit, type Source } from "./source.ts";

/** Openverse allows an anonymous caller 20 requests a minute and 200 a day. */
const RATE = { burst: 8, perMinute: 12 };
const DAILY_RATE = { burst: 100, perMinute: 100 / (24 * 60) };
const HITS = "8";

const imageSchema = z.object({
  id: z.string().regex(/^[\w-]+$/),
  title: z.string().nullish(),
  creator: z.string().nullish(),
  license: z.string(),
  license_version: z.string().nullish(),
  foreign_landing_url: z.string().nullish(),
  mature: z.boolean().nullish(),
});
type Image = z.infer<typeof imageSchema>;

const replySchema = z.object({ results: z.array(imageSchema) });

function licenceOf({ license, license_version }: Image): string {
  if (license === "pdm") return "Public domain";
  const name = license === "cc0" ? "CC0" : `CC ${license.toUpperCase()}`;
  return `${name} ${license_version ?? ""}`;
}

function hitOf(image: Image, base: string): Hit {
  const credit = creditOf({
    author: image.creator,
    licence: licenceOf(image),
    site: "Openverse",
    page: image.foreign_landing_url,
  });
  // The original can be on any host at all; Openverse's own thumbnail is not.
  const url = `${base}/v1/images/${image.id}/thumb/`;
  return { title: image.title ?? "", locate: () => Promise.resolve({ url, credit }) };
}

/** Openverse, unless it is turned off. */
export function openverseSources(services: RemoteServices): Source[] {
  const { settings, clock } = services;
  const base = baseOf(settings, settings.LAMMA_OPENVERSE_API, "https://api.openverse.org");
  if (!base) return [];
  const name = "openverse";
  const limit = new RateLimit(clock, RATE);
  const daily = new RateLimit(clock, DAILY_RATE);
  const remote = new Remote(services, { name, origins: [originOf(base)], limit });
  const search = async (words: string): Promise<Reply<Hit[]>> => {
    if (remote.isResting || !daily.take("")) return UNAVAILABLE;
    const query = new URLSearchParams({ q: words, page_size: HITS });
    const reply = await remote.json(`${base}/v1/images/?${query}`, replySchema);
    if (reply === null || reply === UNAVAILABLE) return reply;
    return reply.results.filter(({ mature }) => !mature).map((image) => hitOf(image, base));
  };
  return [{ name, lang: "en", files: remote, search }];
}
