import type { VNode } from "preact";
import { ADMIN } from "@/content/i18n/admin.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";

interface Props {
  url: URL;
  /** The query parameter that holds the place: a cursor or a page's number. */
  param: string;
  /** Its value on the next page; `null` on the last. */
  next: string | number | null;
  /** For numbered pages; `null` on the first. Without it, the way back leads to the first page. */
  previous?: number | null;
  reader: Reader;
}

/** Links to the neighbouring pages, which keep the rest of the query. */
export function Pager({ url, param, next, previous, reader }: Props): VNode | null {
  const t = translator(ADMIN, reader);
  const isFirst = previous === undefined ? !url.searchParams.get(param) : previous === null;
  if (isFirst && next === null) return null;
  const to = (place: string | number | null): string => {
    const query = new URLSearchParams(url.search);
    query.delete("done");
    if (place === null) query.delete(param);
    else query.set(param, String(place));
    return query.size > 0 ? `${url.pathname}?${query}` : url.pathname;
  };
  return (
    <nav class="row admin-pager" aria-label={t("pages")}>
      {!isFirst && (
        <a class="button" href={to(previous ?? null)}>{t(previous ? "previous" : "first")}</a>
      )}
      {next !== null && <a class="button" rel="next" href={to(next)}>{t("next")}</a>}
    </nav>
  );
}
