import { page } from "fresh";
import { AdminPage } from "@/components/admin/page.tsx";
import { Pager } from "@/components/admin/pager.tsx";
import { Select } from "@/components/admin/select.tsx";
import { categoryNames } from "@/components/content/chips.tsx";
import { AuditCard, worded } from "@/components/staff/audit_entry.tsx";
import { Field, Problem } from "@/components/ui/form.tsx";
import { Empty } from "@/components/ui/page.tsx";
import { AUDIT_ACTS } from "@/content/i18n/audit_acts.ts";
import { AUDIT_LOG } from "@/content/i18n/audit_log.ts";
import { subjectsOf } from "@/lib/admin/audit_subjects.ts";
import { auditPage, MOST_SCANNED } from "@/lib/audit/search.ts";
import { everyCategory } from "@/lib/content/whole_bank.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { FILTER_FIELDS, filterFrom, MAX_FILTER_LENGTH } from "@/lib/web/audit_filter.ts";
import { define, dress } from "@/lib/web/define.ts";
import { formProblem } from "@/lib/web/problems.ts";
import { fieldsOf } from "@/lib/web/staff_forms.ts";
import { siteGameFaces } from "@/routes/(_shared)/game_faces.ts";

export const handler = define.handlers({
  async GET(ctx) {
    const { services, reader } = ctx.state;
    const query = ctx.url.searchParams;
    const typed = fieldsOf(query, FILTER_FIELDS);
    const filter = await filterFrom(services, typed);
    const isRefused = filter instanceof Refusal;
    const log = isRefused ? null : await auditPage(services.kv, query.get("older") ?? "", filter);
    const { problem, status } = formProblem(ctx, isRefused ? filter : undefined);
    dress(ctx, translator(AUDIT_LOG, reader)("title"), "admin", "admin_people");
    const subjects = await subjectsOf(services, log?.entries ?? []);
    const categories = categoryNames(await everyCategory(services.bank), reader);
    return page({ typed, log, subjects, categories, problem }, { status });
  },
});

export default define.page<typeof handler>(({ data, state, url }) => {
  const { typed, log, subjects, categories, problem } = data;
  const { reader, services: { settings: { LAMMA_TIME_ZONE: timeZone } } } = state;
  const t = translator(AUDIT_LOG, reader);
  const optionsOf = (kind: string): [string, string][] => [
    ["", t("any")],
    ...Object.keys(AUDIT_ACTS).filter((key) => key.startsWith(`${kind}_`))
      .map((key) => key.slice(kind.length + 1))
      .map((word): [string, string] => [word, worded(kind, word, reader) ?? word])
      .sort(([, a], [, b]) => a.localeCompare(b, reader.lang)),
  ];
  const games = new Map(siteGameFaces(reader).map(({ id, name }) => [id, name]));
  const isFiltered = Object.values(typed).some(Boolean);
  const subject = { placeholder: t("name_or_id"), maxLength: MAX_FILTER_LENGTH };
  return (
    <AdminPage state={state} url={url} title={t("title")} lead={t("lead")}>
      <form class="panel stack" role="search" action="/admin/audit">
        <div class="admin-filters audit-filters">
          <Field label={t("actor")} name="actor" value={typed.actor} {...subject} />
          <Field label={t("target")} name="target" value={typed.target} {...subject} />
          <Select label={t("act")} name="act" chosen={typed.act} options={optionsOf("act")} />
          <button type="submit" class="button primary">{t("filter")}</button>
          {isFiltered && <a class="button" href="/admin/audit">{t("clear")}</a>}
        </div>
        <details class="folded" open={Boolean(typed.from || typed.to || typed.result)}>
          <summary>{t("more_filters")}</summary>
          <div class="admin-filters">
            <Field label={t("from")} name="from" type="date" value={typed.from} />
            <Field label={t("to")} name="to" type="date" value={typed.to} />
            <Select
              label={t("result")}
              name="result"
              chosen={typed.result}
              options={optionsOf("result")}
            />
          </div>
        </details>
      </form>
      <Problem message={problem} />
      {log && log.entries.length > 0 && (
        <ol class="stack">
          {log.entries.map((entry, index) => (
            <AuditCard key={index} {...{ entry, subjects, games, categories, timeZone, reader }} />
          ))}
        </ol>
      )}
      {log?.isCut
        ? <p class="panel">{t("cut", { count: MOST_SCANNED })}</p>
        : log?.entries.length === 0 && (
          <Empty art="scroll">
            <p>{t(isFiltered ? "no_match" : "empty")}</p>
          </Empty>
        )}
      <Pager url={url} param="older" next={log?.older ?? null} reader={reader} />
    </AdminPage>
  );
});
