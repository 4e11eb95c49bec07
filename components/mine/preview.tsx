import type { VNode } from "preact";
import { MINE_IMPORT } from "@/content/i18n/mine_import.ts";
import { byQuestion, lineOf } from "@/lib/bank/import/lines.ts";
import { type Accepted, reasonFor, type Skipped } from "@/lib/bank/import/row.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { Paged, type Visit } from "./parts.tsx";
import { QuestionCard } from "./question_card.tsx";

export function SkippedRows({ rows, reader, url }: Visit & { rows: Skipped[] }): VNode {
  const t = translator(MINE_IMPORT, reader);
  return (
    <section id="skipped" class="stack">
      <h2>{t("skipped", { count: rows.length })}</h2>
      <Paged reader={reader} url={url} name="skipped" items={rows}>
        {(shown) => (
          <div class="panel">
            <table class="table skipped">
              <thead>
                <tr>
                  <th>{t("row")}</th>
                  <th>{t("reason")}</th>
                </tr>
              </thead>
              <tbody>
                {shown.map((skip, index) => (
                  <tr key={index}>
                    <th scope="row">
                      <span class="chip toned tone-2">{t.number(skip.row)}</span>
                    </th>
                    <td>{reasonFor(skip, reader)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )}
      </Paged>
    </section>
  );
}

export function AcceptedRows({ rows, reader, url }: Visit & { rows: Accepted[] }): VNode {
  const questions = byQuestion(rows);
  return (
    <section id="accepted" class="stack">
      <h2>{translator(MINE_IMPORT, reader)("accepted", { count: questions.length })}</h2>
      <Paged reader={reader} url={url} name="accepted" items={questions}>
        {(shown) => (
          <div class="question-cards">
            {shown.map((entries, index) => (
              <QuestionCard key={index} line={lineOf(entries, "")} reader={reader} />
            ))}
          </div>
        )}
      </Paged>
    </section>
  );
}
