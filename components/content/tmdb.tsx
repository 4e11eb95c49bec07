import { asset } from "fresh/runtime";
import type { VNode } from "preact";
import { Field, Problem } from "@/components/ui/form.tsx";
import { TMDB_NOTICE } from "@/content/credits.ts";
import { PICTURE_DESK } from "@/content/i18n/picture_desk.ts";
import { translator } from "@/lib/i18n/translate.ts";
import type { Title } from "@/lib/media/tmdb.ts";
import type { Read } from "./chips.tsx";

export interface TmdbSearch {
  query: string;
  /** These are missing until a search is made. */
  titles?: Title[];
  title?: string;
  stills?: string[];
  problem?: string;
}

interface Props extends Read {
  /** `null` when TMDB is not set up. */
  search: TmdbSearch | null;
  revision: number;
}

function Results({ search, revision, reader }: Props & { search: TmdbSearch }): VNode {
  const t = translator(PICTURE_DESK, reader);
  const { query, titles, title, stills, problem } = search;
  return (
    <>
      <Problem message={problem} />
      {titles?.length === 0 && <p>{t("no_titles")}</p>}
      <div class="row">
        {titles?.map(({ id, name, year }) => (
          <a
            key={id}
            class="button"
            href={`?${new URLSearchParams({ q: query, title: id })}#tmdb`}
            aria-current={id === title || undefined}
          >
            <bdi>{name}</bdi> {year && <small>{t.digits(year)}</small>}
          </a>
        ))}
      </div>
      {stills?.length === 0 && <p>{t("no_stills")}</p>}
      <form class="stills" method="post" action="#top" enctype="multipart/form-data">
        <input type="hidden" name="revision" value={revision} />
        <input type="hidden" name="intent" value="still" />
        <input type="hidden" name="title" value={title} />
        {stills?.map((still, n) => (
          <button key={still} type="submit" name="still" value={still}>
            <img src={`/admin/media/tmdb?still=${still}`} alt={t("use_still", { n: n + 1 })} />
          </button>
        ))}
      </form>
    </>
  );
}

export function TmdbPanel({ search, revision, reader }: Props): VNode {
  const t = translator(PICTURE_DESK, reader);
  return (
    <section class="panel stack" id="tmdb">
      <h2>{t("tmdb")}</h2>
      {!search && <p class="muted">{t("tmdb_off", { setting: "LAMMA_TMDB_KEY" })}</p>}
      {search && (
        <>
          <form class="admin-filters" role="search" action="#tmdb">
            <Field label={t("tmdb_query")} type="search" name="q" value={search.query} required />
            <button type="submit" class="button primary">{t("find")}</button>
          </form>
          <Results search={search} revision={revision} reader={reader} />
          <div class="tmdb-notice">
            <img src={asset("/tmdb.svg")} alt="TMDB" width={48} height={48} />
            <p class="muted">
              <bdi lang="en">{TMDB_NOTICE}</bdi>
              <br />
              {t("tmdb_terms")}
            </p>
          </div>
        </>
      )}
    </section>
  );
}
