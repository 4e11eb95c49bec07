import type { VNode } from "preact";
import { AUDIT_ACTS } from "@/content/i18n/audit_acts.ts";
import { STAFF } from "@/content/i18n/staff.ts";
import { type AuditPage, DELETED } from "@/lib/audit/audit.ts";
import { exactlyWhen } from "@/lib/i18n/dates.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";

interface Props {
  log: AuditPage;
  /** The present names of the players in it, by id. */
  names: Map<string, string>;
  timeZone: string;
  reader: Reader;
}

export function AuditLog({ log: { entries, older }, names, timeZone, reader }: Props): VNode {
  const t = translator(STAFF, reader);
  const acts = translator<string>(AUDIT_ACTS, reader);
  const worded = (kind: string, word: string): string =>
    acts.has(`${kind}_${word}`) ? acts(`${kind}_${word}`) : word;
  const who = (id: string): string => id === DELETED ? t("deleted") : names.get(id) ?? id;
  const line = (key: keyof typeof STAFF, text?: string | null): VNode | null =>
    text
      ? (
        <div>
          <dt class="muted">{t(key)}</dt>
          <dd>
            <bdi>{text}</bdi>
          </dd>
        </div>
      )
      : null;
  return (
    <section class="stack">
      <h2>{t("audit")}</h2>
      {entries.length === 0 && <p class="panel">{t("audit_empty")}</p>}
      <ol class="stack">
        {entries.map(({ act, at, actor, target, before, after, result }, index) => (
          <li key={index} class="panel audit-entry">
            <div class="row spread">
              <h3>{worded("act", act)}</h3>
              <time class="muted" dateTime={new Date(at).toISOString()}>
                {exactlyWhen(at, timeZone, reader)}
              </time>
            </div>
            <dl>
              {line("actor", actor === null ? t("server") : who(actor))}
              {line("target", target && who(target))}
              {line("result", worded("result", result))}
              {line("before", JSON.stringify(before))}
              {line("after", JSON.stringify(after))}
            </dl>
          </li>
        ))}
      </ol>
      {older && <a class="button" href={`?older=${older}`}>{t("older")}</a>}
    </section>
  );
}
