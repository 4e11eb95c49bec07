import type { VNode } from "preact";
import { Table } from "@/components/admin/table.tsx";
import { SUPPORT } from "@/content/i18n/support.ts";
import { exactlyWhen } from "@/lib/i18n/dates.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import type { Shown } from "@/lib/ledger/correction.ts";
import type { Entry } from "@/lib/ledger/ledger.ts";

/** Each balance leads to its own ledger. */
export function Balances(
  { balances, open, reader }: { balances: [Shown, number][]; open: Shown; reader: Reader },
): VNode {
  const t = translator(SUPPORT, reader);
  return (
    <nav class="balances" id="balances" aria-label={t("balances")}>
      {balances.map(([account, amount]) => (
        <a
          key={account}
          class="panel plain"
          href={`?account=${account}#balances`}
          aria-current={account === open || undefined}
        >
          <b>{t.number(amount)}</b>
          <span>{t(account)}</span>
        </a>
      ))}
    </nav>
  );
}

/** An event begins with its kind, as `duel:…` or `stage-12:…`. */
function causeOf(event: string, reader: Reader): VNode | string {
  const t = translator<string>(SUPPORT, reader);
  const [kind, stage] = event.split(/[:-]/);
  const key = `cause_${kind}`;
  return t.has(key) ? t(key, { stage: Number(stage) }) : <code dir="ltr">{event}</code>;
}

export function Ledger(
  { entries, timeZone, reader }: { entries: Entry[]; timeZone: string; reader: Reader },
): VNode {
  const t = translator(SUPPORT, reader);
  if (entries.length === 0) return <p class="panel">{t("no_entries")}</p>;
  return (
    <div class="ledger">
      <Table
        terse
        caption={t("balances")}
        rows={entries}
        columns={[
          {
            label: t("amount"),
            cell: ({ amount }) => (
              <b dir="ltr">{amount > 0 ? "+" : "−"}{t.number(Math.abs(amount))}</b>
            ),
          },
          { label: t("cause"), cell: ({ event }) => causeOf(event, reader) },
          { label: t("when"), cell: ({ at }) => exactlyWhen(at, timeZone, reader) },
        ]}
      />
    </div>
  );
}
