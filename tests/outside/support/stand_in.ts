import { z } from "zod";
import { range } from "@/lib/platform/list.ts";
import { clipResponse } from "@/lib/web/assets.ts";
import { mp3, png } from "./files.ts";

/** Each is served under its own first path segment. */
export type Service =
  | "ar"
  | "en"
  | "commons"
  | "openverse"
  | "files"
  | "translator"
  | "quran"
  | "itunes"
  | "previews";

type Library = "ar" | "en" | "commons" | "openverse";
export type Responder = (url: URL) => Response | Promise<Response>;

export interface Call {
  service: string;
  url: URL;
  userAgent: string | null;
  body: string;
}

const translateSchema = z.object({ q: z.array(z.string()), target: z.string() });

/** One loopback server that answers as the outside services are documented to. */
export class StandIn {
  readonly calls: Call[] = [];
  /** The titles that a search brings, best first. By default every search is empty. */
  readonly titles: Partial<Record<Library, (words: string) => string[]>> = {};
  /** Answers in place of a service. */
  readonly faults: Partial<Record<string, Responder>> = {};
  #server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen: () => {} },
    (request) => this.#answer(request),
  );
  #releases: (() => void)[] = [];

  get origin(): string {
    return `http://127.0.0.1:${this.#server.addr.port}`;
  }

  /** Offline, so that nothing but this server can be reached. */
  settings(services: Service[]): Record<string, string> {
    const names: Partial<Record<Service, string>> = {
      ar: "LAMMA_WIKIPEDIA_AR_API",
      en: "LAMMA_WIKIPEDIA_EN_API",
      commons: "LAMMA_COMMONS_API",
      openverse: "LAMMA_OPENVERSE_API",
      translator: "LAMMA_TRANSLATE_API",
      quran: "LAMMA_RECITATIONS_API",
      itunes: "LAMMA_ITUNES_API",
    };
    const bases = services.map((service) => [names[service], `${this.origin}/${service}`]);
    return { LAMMA_OFFLINE: "1", LAMMA_CONTACT: "host@example.org", ...Object.fromEntries(bases) };
  }

  /** The services called so far, in order. */
  get called(): string[] {
    return this.calls.map(({ service }) => service);
  }

  /** Makes a service slow: it answers nothing until `release()`. Resolves at its first request. */
  hold(service: Service): Promise<void> {
    return new Promise((arrived) => {
      this.faults[service] = async (url) => {
        const body = this.calls.at(-1)?.body ?? "";
        arrived();
        await new Promise<void>((release) => this.#releases.push(release));
        return this.#usual(service, url, body);
      };
      this.#releases.push(() => delete this.faults[service]);
    });
  }

  release(): void {
    for (const release of this.#releases.splice(0)) release();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.release();
    await this.#server.shutdown();
  }

  async #answer(request: Request): Promise<Response> {
    const url = new URL(request.url);
    const service = url.pathname.split("/")[1] ?? "";
    const userAgent = request.headers.get("user-agent");
    const range = request.headers.get("range");
    const body = await request.text();
    this.calls.push({ service, url, userAgent, body });
    return this.faults[service]?.(url) ?? this.#usual(service, url, body, range);
  }

  #usual(service: string, url: URL, body: string, range: string | null = null): Response {
    if (service === "files" || url.pathname.endsWith("/thumb/")) return new Response(png());
    if (service === "quran" || service === "previews") {
      const sound = mp3(service === "quran" ? 12 : 30);
      return clipResponse(sound, range, new Headers({ "content-type": "audio/mpeg" }));
    }
    if (service === "itunes") return this.songsBy(url.searchParams.get("term") ?? "");
    if (service === "openverse") return this.#openverse(url.searchParams.get("q") ?? "");
    if (service === "ar" || service === "en" || service === "commons") {
      return this.#wiki(service, url.searchParams);
    }
    if (service !== "translator") return new Response(null, { status: 404 });
    const { q, target } = translateSchema.parse(JSON.parse(body));
    return Response.json({ translatedText: q.map((part) => `${target}: ${part}`) });
  }

  songsBy(artistName: string): Response {
    const results = range(3).map((n) => ({
      artistName,
      trackName: `Song ${n}`,
      trackViewUrl: `https://music.example/song/${n}`,
      previewUrl: `${this.origin}/previews/${n}.mp3`,
    }));
    return Response.json({ resultCount: results.length, results });
  }

  /** What `prop=imageinfo` gives for a file. */
  fileInfo(name: string, thumburl = `${this.origin}/files/${name}`): unknown[] {
    const extmetadata = {
      Artist: { value: '<a href="//commons.example/wiki/User:Ada">Ada &amp; Bo</a>' },
      LicenseShortName: { value: "CC BY-SA 4.0" },
    };
    return [{ thumburl, descriptionurl: `https://commons.example/wiki/${name}`, extmetadata }];
  }

  #wiki(site: Library, query: URLSearchParams): Response {
    const file = query.get("titles");
    const words = query.get("gsrsearch")?.replace(" filetype:bitmap", "") ?? "";
    const found = (this.titles[site]?.(words) ?? []).map((title, rank) => {
      const name = `${title.replaceAll(" ", "_")}.png`;
      return site === "commons"
        ? { title: `File:${title}.png`, index: rank + 1, imageinfo: this.fileInfo(name) }
        : { title, index: rank + 1, pageimage: name };
    });
    const pages = file ? [{ title: file, imageinfo: this.fileInfo(file) }] : found.reverse();
    return Response.json({ batchcomplete: true, ...pages.length > 0 && { query: { pages } } });
  }

  #openverse(words: string): Response {
    const results = (this.titles.openverse?.(words) ?? []).map((title, n) => ({
      id: `0000-${n}`,
      title,
      creator: "Cy",
      license: "by",
      license_version: "2.0",
      url: `${this.origin}/original/${n}.png`,
      foreign_landing_url: "https://photos.example/1",
    }));
    return Response.json({ result_count: results.length, results });
  }
}
