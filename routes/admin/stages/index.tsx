import { page } from "fresh";
import { Done } from "@/components/admin/done.tsx";
import { AdminPage } from "@/components/admin/page.tsx";
import { StageRows } from "@/components/adventure/stage_form.tsx";
import { Field, Problem } from "@/components/ui/form.tsx";
import { STAGE_TABLE } from "@/content/i18n/stage_table.ts";
import { worldOf } from "@/content/worlds.ts";
import {
  APPROVED_TOTAL,
  editStages,
  isEdited,
  restoreStages,
  type StageTable,
  stageTable,
  totalOf,
  type TypedRow,
} from "@/lib/adventure/stage_table.ts";
import { STAGES } from "@/lib/adventure/stages.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import type { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { at, runs } from "@/lib/platform/list.ts";
import { MAX_REASON_LENGTH } from "@/lib/staff/authority.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, define, dress, seeOther, type Shown } from "@/lib/web/define.ts";
import { pageOf } from "@/lib/web/paging.ts";
import { formProblem } from "@/lib/web/problems.ts";
import { fieldsOf } from "@/lib/web/staff_forms.ts";

const STAGES_SHOWN = 20;

interface Sent {
  edits: TypedRow[];
  reason: string;
}

function editsIn(form: URLSearchParams): TypedRow[] {
  return STAGES.filter(({ stage }) => form.has(`was_${stage}`)).map(({ stage }) => {
    const field = (name: string): string => form.get(`${name}_${stage}`) ?? "";
    const [questions, difficulty] = [field("questions"), field("difficulty")];
    return { stage, questions, difficulty, hearts: field("hearts"), was: field("was") };
  }).filter(isEdited);
}

async function tablePage(
  ctx: Ctx,
  sent: Sent = { edits: [], reason: "" },
  refusal?: Refusal,
): Promise<Shown<Sent & { table: StageTable; problem?: string }>> {
  const { services: { kv }, reader } = ctx.state;
  const { problem, status } = formProblem(ctx, refusal);
  dress(ctx, translator(STAGE_TABLE, reader)("title"), "admin", "admin_stages");
  return page({ ...sent, table: await stageTable(kv), problem }, { status });
}

export const handler = define.handlers({
  GET: (ctx) => tablePage(ctx),

  async POST(ctx) {
    const { services, playerId } = ctx.state;
    const form = await readForm(ctx.req);
    const { act, reason, version } = fieldsOf(form, ["act", "reason", "version"]);
    const edits = editsIn(form);
    const refusal = act === "restore"
      ? await restoreStages(services, playerId, version)
      : await editStages(services, playerId, edits, reason);
    if (refusal) return tablePage(ctx, { edits, reason }, refusal);
    const { place } = pageOf(STAGES, STAGES_SHOWN, ctx.url);
    return seeOther(ctx, `/admin/stages?page=${place}&done=${act}`);
  },
});

export default define.page<typeof handler>(
  ({ data: { table, edits, reason, problem }, state, url }) => {
    const { reader } = state;
    const t = translator(STAGE_TABLE, reader);
    const { rows: shown, place } = pageOf(table.rows, STAGES_SHOWN, url);
    const total = totalOf(table.rows);
    return (
      <AdminPage state={state} url={url} title={t("title")} lead={t("lead")}>
        {problem ? <Problem message={problem} /> : <Done url={url} t={t} />}
        <section class="panel stack">
          <div class="stage-totals">
            <p>
              <b>{t.number(total)}</b>
              {t("total")}
            </p>
            <p>
              <b>{t.number(APPROVED_TOTAL)}</b>
              {t("approved")}
            </p>
            <p>
              <b>{t.number(table.changed.length)}</b>
              {t("changed")}
            </p>
          </div>
          {table.reason && (
            <p>
              {t("recorded_reason")} <bdi>{table.reason}</bdi>
            </p>
          )}
        </section>
        <nav class="stage-pages" aria-label={t("title")}>
          {runs(table.rows, STAGES_SHOWN).map((run, index) => (
            <a
              key={index}
              class="button"
              href={`?page=${index + 1}`}
              aria-current={index + 1 === place || undefined}
            >
              {t("span", { from: at(run, 0).stage, to: at(run, run.length - 1).stage })}
            </a>
          ))}
        </nav>
        <form class="panel stack" method="post">
          <h2>{inLang(worldOf(at(shown, 0).stage).name, reader.lang)}</h2>
          <input type="hidden" name="act" value="save" />
          <StageRows table={table} rows={shown} edits={edits} reader={reader} />
          <Field
            label={t("reason", { approved: APPROVED_TOTAL })}
            name="reason"
            value={reason}
            maxLength={MAX_REASON_LENGTH}
          />
          <div class="row">
            <button type="submit" class="button primary">{t("save")}</button>
          </div>
        </form>
        {table.changed.length > 0 && (
          <details>
            <summary class="button">{t("restore")}</summary>
            <form class="panel row stage-restore" method="post">
              <p>{t("restore_warning", { count: table.changed.length })}</p>
              <input type="hidden" name="version" value={table.version} />
              <button type="submit" class="button danger" name="act" value="restore">
                {t("restore_all")}
              </button>
            </form>
          </details>
        )}
      </AdminPage>
    );
  },
);
