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
import { creditOf, type Hit, type PictureFile, type Source } from "./source.ts";

/** Wikimedia allows 200 requests a minute to a caller who gives a contact, and 10 to others. */
const RATES = {
  withContact: { burst: 50, perMinute: 120 },
  anonymous: { burst: 3, perMinute: 7 },
  files: { burst: 20, perMinute: 60 },
};
const FILE_ORIGINS = ["https://upload.wikimedia.org", "https://thumb.wikimedia.org"];
const HITS = "8";

const field = z.object({ value: z.string() }).optional();

const pageSchema = z.object({
  title: z.string(),
  /** Its rank in a search: pages come in no order. */
  index: z.number().default(0),
  pageimage: z.string().optional(),
  imageinfo: z.array(z.object({
    thumburl: z.string().optional(),
    descriptionurl: z.string().optional(),
    // A file with no metadata has an empty array here.
    extmetadata: z.object({ Artist: field, LicenseShortName: field }).optional().catch(undefined),
  })).optional(),
});
type Page = z.infer<typeof pageSchema>;

const replySchema = z.object({
  /** The API reports a failure with status 200. */
  error: z.never().optional(),
  /** Absent when there are no hits. */
  query: z.object({ pages: z.array(pageSchema) }).optional(),
}).transform(({ query }) => query?.pages.toSorted((a, b) => a.index - b.index) ?? []);

type Query = (parameters: Record<string, string>) => Promise<Reply<Page[]>>;

function fileParameters(width: number): Record<string, string> {
  return {
    prop: "imageinfo",
    iiprop: "url|extmetadata",
    iiurlwidth: String(width),
    iiextmetadatafilter: "Artist|LicenseShortName",
  };
}

/** `null` for a file whose licence is not stated. */
function fileIn(page: Page | undefined, site: string): PictureFile | null {
  const { thumburl: url, descriptionurl, extmetadata } = page?.imageinfo?.[0] ?? {};
  const licence = extmetadata?.LicenseShortName?.value;
  if (!url || !licence) return null;
  const author = extmetadata?.Artist?.value;
  return { url, credit: creditOf({ author, licence, site, page: descriptionurl }) };
}

async function searchArticles(query: Query, words: string, width: number): Promise<Reply<Hit[]>> {
  const pages = await query({
    generator: "search",
    gsrsearch: words,
    gsrlimit: HITS,
    prop: "pageimages",
    piprop: "name",
    pilicense: "free",
  });
  if (pages === null || pages === UNAVAILABLE) return pages;
  return pages.flatMap(({ title, pageimage: fileName }) => {
    const locate = async (): Promise<Reply<PictureFile>> => {
      const files = await query({ titles: `File:${fileName}`, ...fileParameters(width) });
      return files === UNAVAILABLE ? files : fileIn(files?.[0], "Wikipedia");
    };
    return fileName ? [{ title, fileName, locate }] : [];
  });
}

async function searchFiles(query: Query, words: string, width: number): Promise<Reply<Hit[]>> {
  const pages = await query({
    generator: "search",
    gsrsearch: `${words} filetype:bitmap`,
    gsrnamespace: "6",
    gsrlimit: HITS,
    ...fileParameters(width),
  });
  if (pages === null || pages === UNAVAILABLE) return pages;
  return pages.map((page) => ({
    title: page.title.replace(/^File:|\.\w+$/g, ""),
    locate: () => Promise.resolve(fileIn(page, "Wikimedia Commons")),
  }));
}

/** Wikipedia in Arabic, then in English, then Commons: those that are turned on. */
export function wikimediaSources(services: RemoteServices): Source[] {
  const { settings, clock } = services;
  const limit = new RateLimit(clock, settings.LAMMA_CONTACT ? RATES.withContact : RATES.anonymous);
  const fileLimit = new RateLimit(clock, RATES.files);
  const sites = [
    ["wikipedia_ar", "ar", settings.LAMMA_WIKIPEDIA_AR_API, "ar.wikipedia.org", searchArticles],
    ["wikipedia_en", "en", settings.LAMMA_WIKIPEDIA_EN_API, "en.wikipedia.org", searchArticles],
    ["commons", "en", settings.LAMMA_COMMONS_API, "commons.wikimedia.org", searchFiles],
  ] as const;
  return sites.flatMap(([name, lang, given, host, search]): Source[] => {
    const base = baseOf(settings, given, `https://${host}`);
    if (!base) return [];
    const api = new Remote(services, { name, origins: [originOf(base)], limit });
    const files = new Remote(services, {
      name: `${name}_files`,
      origins: [originOf(base), ...settings.LAMMA_OFFLINE ? [] : FILE_ORIGINS],
      limit: fileLimit,
    });
    const query: Query = (parameters) => {
      const all = { action: "query", format: "json", formatversion: "2", ...parameters };
      return api.json(`${base}/w/api.php?${new URLSearchParams(all)}`, replySchema);
    };
    return [{ name, lang, files, search: (words, width) => search(query, words, width) }];
  });
}
