import type { VNode } from "preact";
import { Notice } from "@/components/ui/form.tsx";
import { type Catalog, translator } from "@/lib/i18n/translate.ts";
import type { Read } from "./chips.tsx";

/** Says what the post that led here did, if `?done=` names one of the catalog's `done_` words. */
export function Done({ words, url, reader }: Read & { words: Catalog; url: URL }): VNode | null {
  const t = translator(words, reader);
  const key = `done_${url.searchParams.get("done")}`;
  return t.has(key) ? <Notice>{t(key)}</Notice> : null;
}
