// How a browser asks for downloads.
import type { Explained } from "@/lib/i18n/explain.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { fetchInTime } from "@/lib/platform/fetch_in_time.ts";
import { fileAddresses, type Files, type Stored } from "./library.ts";
import { DOWNLOADS_PATH, type Offered, type Pack, type Wanted } from "./packs.ts";

/** The server said no. The message is in the reader's language. */
export class Declined extends Error {}

async function call<Reply>(lang: Lang, init?: RequestInit): Promise<Reply> {
  const response = await fetchInTime(`${DOWNLOADS_PATH}?lang=${lang}`, init);
  const body: unknown = await response.json();
  if (!response.ok) throw new Declined((body as Explained).message);
  return body as Reply;
}

export function fetchOffered(lang: Lang): Promise<Offered[]> {
  return call(lang);
}

/** A pack with all its pictures and sounds. Throws unless it has every one that still exists. */
export async function download(wanted: Wanted, lang: Lang): Promise<Stored> {
  const pack = await call<Pack>(lang, { method: "POST", body: JSON.stringify(wanted) });
  const files: Files = {};
  await Promise.all(
    fileAddresses(pack).map(async (src) => {
      const response = await fetchInTime(src);
      if (response.status === 404) return;
      if (!response.ok) throw new Error(`${src} answered ${response.status}`);
      const type = response.headers.get("content-type") ?? "";
      files[src] = { type, bytes: await response.arrayBuffer() };
    }),
  );
  return { pack, files };
}
