import type { VNode } from "preact";
import { Findings } from "@/components/fairplay/case.tsx";
import { SUPPORT } from "@/content/i18n/support.ts";
import { type Case, needsModerator } from "@/lib/fairplay/case.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import type { NameReport } from "@/lib/reports/names.ts";

interface Props {
  known: Case | null;
  reports: NameReport[];
  now: number;
  reader: Reader;
}

/** What is open about one player, with the way to where it is decided. */
export function Cases({ known, reports, now, reader }: Props): VNode {
  const t = translator(SUPPORT, reader);
  return (
    <section class="panel stack">
      <h2>{t("cases")}</h2>
      {!known && reports.length === 0 && <p class="muted">{t("no_cases")}</p>}
      {known && (
        <>
          <div class="row spread">
            <h3>{t(`case_${known.step}`)}</h3>
            {needsModerator(known) && <a class="button" href="/admin/fair-play">{t("decide")}</a>}
          </div>
          <Findings known={known} now={now} reader={reader} withFigures />
        </>
      )}
      {reports.map(({ name, count }) => (
        <div key={name} class="row spread">
          <p>{t("name_reported", { name, count })}</p>
          <a class="button" href="/admin/names">{t("decide")}</a>
        </div>
      ))}
    </section>
  );
}
