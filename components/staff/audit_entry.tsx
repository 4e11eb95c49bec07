import type { VNode } from "preact";
import { Asked } from "@/components/content/wordings.tsx";
import { AUDIT_ACTS } from "@/content/i18n/audit_acts.ts";
import { AUDIT_LOG } from "@/content/i18n/audit_log.ts";
import { QUESTION_TERMS } from "@/content/i18n/question_terms.ts";
import { STAFF } from "@/content/i18n/staff.ts";
import type { Subject } from "@/lib/admin/audit_subjects.ts";
import { shortId } from "@/lib/admin/players.ts";
import type { AuditEntry } from "@/lib/audit/audit.ts";
import { changesOf, type FieldChange, type Plain } from "@/lib/audit/changes.ts";
import { questionPath } from "@/lib/content/paths.ts";
import { exactlyWhen } from "@/lib/i18n/dates.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";

/** An entry with more changes than this opens on a tap. */
const CHANGES_OPEN = 8;
/** The fields whose numbers are moments. */
const MOMENT = /^(until|since|at)$|[a-z](At|Until)$/;
const LATEST_MOMENT = 8.64e15;
/** These hold a random id, which tells a reader nothing. */
const ID_FIELDS = ["invitation", "portrait"];

interface Props {
  entry: AuditEntry;
  subjects: Map<string, Subject>;
  /** The names of these two, by id. */
  games: Map<string, string>;
  categories: Map<string, string>;
  timeZone: string;
  reader: Reader;
}

/** The catalog's words for an act, a result, a field or a value, if it has any. */
export function worded(kind: string, word: string, reader: Reader): string | undefined {
  const t = translator<string>(AUDIT_ACTS, reader);
  return t.has(`${kind}_${word}`) ? t(`${kind}_${word}`) : undefined;
}

function fieldName(field: string, reader: Reader): string {
  const term = translator<string>(QUESTION_TERMS, reader);
  return worded("field", field, reader) ?? (term.has(field) ? term(field) : term.digits(field));
}

/** An actor or a target, leading to the rest of its entries. */
function SubjectLink(
  { as, id, subjects, games, reader }: Props & { as: string; id: string },
): VNode {
  const t = translator(AUDIT_LOG, reader);
  const subject = subjects.get(id);
  if (!subject) return <b>{t("deleted")}</b>;
  const { kind, name = games.get(id), question } = subject;
  return (
    <a class="link" href={`/admin/audit?${new URLSearchParams({ [as]: id })}`}>
      {question
        ? <Asked content={question} reader={reader} />
        : <bdi>{name ?? t(`unnamed_${kind}`, { id: shortId(id) })}</bdi>}
    </a>
  );
}

function valueText(value: Plain, field: string, { categories, timeZone, reader }: Props): string {
  const t = translator(AUDIT_LOG, reader);
  if (typeof value === "boolean") return t(value ? "yes" : "no");
  if (typeof value === "number") {
    const isMoment = MOMENT.test(field) && value > 0 && value < LATEST_MOMENT;
    return isMoment ? exactlyWhen(value, timeZone, reader) : `\u2066${t.number(value)}\u2069`;
  }
  const [staff, term] = [
    translator<string>(STAFF, reader),
    translator<string>(QUESTION_TERMS, reader),
  ];
  if (staff.has(`role_${value}`) && ["role", ""].includes(field)) return staff(`role_${value}`);
  if (field === "category") return categories.get(value) ?? value;
  if (term.has(`${field}_${value}`)) return term(`${field}_${value}`);
  if (field === "needsPicture") return t(value ? "yes" : "no");
  return worded("value", value, reader) ?? value;
}

function Change(
  { change: { path, before, after }, ...props }: Props & { change: FieldChange },
): VNode {
  const { reader } = props;
  const t = translator(AUDIT_LOG, reader);
  const label = path.map((key) => fieldName(key, reader)).join(" › ");
  const side = (values: Plain[]): VNode[] =>
    values.map((value, index) => (
      path.join() === "picture" && String(value).startsWith("/")
        ? <img key={index} src={String(value)} alt={label} loading="lazy" />
        : <bdi key={index}>{valueText(value, path.at(-1) ?? "", props)}</bdi>
    ));
  return (
    <div>
      <dt>{label || t("value")}</dt>
      <dd>
        {before.length > 0 && (
          <del>
            <small>{t("before")}</small>
            {side(before)}
          </del>
        )}
        {after.length > 0 && (
          <ins>{before.length > 0 && <small>{t("after")}</small>}{side(after)}</ins>
        )}
      </dd>
    </div>
  );
}

export function AuditCard(props: Props): VNode {
  const { entry: { act, at, actor, target, before, after, result }, subjects, timeZone, reader } =
    props;
  const t = translator(AUDIT_LOG, reader);
  const question = subjects.get(target ?? "")?.question;
  const changes = changesOf(before, after).filter(({ path }) => !ID_FIELDS.includes(path.join()));
  const list = (
    <dl class="audit-changes">
      {changes.map((change, index) => <Change key={index} {...props} change={change} />)}
    </dl>
  );
  return (
    <li class="panel audit-card">
      <div class="row">
        <h2>{worded("act", act, reader) ?? act}</h2>
        <span class="chip">{worded("result", result, reader) ?? result}</span>
        <time class="muted" dateTime={new Date(at).toISOString()}>
          {exactlyWhen(at, timeZone, reader)}
        </time>
      </div>
      <div class="row audit-who">
        <p>
          <span class="muted">{t("actor")}</span>{" "}
          {actor === null ? <b>{t("server")}</b> : <SubjectLink {...props} as="actor" id={actor} />}
        </p>
        {target && (
          <p>
            <span class="muted">{t("target")}</span>{" "}
            <SubjectLink {...props} as="target" id={target} />
          </p>
        )}
        {question && <a class="link" href={questionPath(question)}>{t("open_question")}</a>}
      </div>
      {changes.length > CHANGES_OPEN
        ? (
          <details>
            <summary class="button">{t("all_changes", { count: changes.length })}</summary>
            {list}
          </details>
        )
        : changes.length > 0 && list}
    </li>
  );
}
