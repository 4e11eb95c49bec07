// The dashboard's view of the bank: how full it is, and where it runs dry.
import type { VNode } from "preact";
import { BarChart } from "@/components/charts/bar_chart.tsx";
import { Meter } from "@/components/charts/meter.tsx";
import { QUESTION_TERMS } from "@/content/i18n/question_terms.ts";
import { BANK_TARGET, type Share, towardsTarget } from "@/lib/admin/coverage.ts";
import { dryPools, type SubjectPools, THIN_POOL } from "@/lib/admin/pools.ts";
import { DIFFICULTIES } from "@/lib/bank/taxonomy.ts";
import { type Lang, LANG_NAMES } from "@/lib/i18n/lang.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { sum } from "@/lib/platform/list.ts";
import { type PeriodCounts, totalOf } from "@/lib/site/counts.ts";
import { BankSwitch, Card, type T } from "./parts.tsx";

const DRY_POOLS_SHOWN = 6;

function partName(part: Share["part"], t: T): string {
  return translator(QUESTION_TERMS, t)(part === "children" ? part : `subject_${part}`);
}

export function Coverage(
  { t, url, lang, shares }: { t: T; url: URL; lang: Lang; shares: Share[] },
): VNode {
  const meter = (label: string, count: number, target: number, colour: number): VNode => (
    <Meter
      key={label}
      {...{ t, label, colour }}
      value={count}
      max={target}
      text={t("out_of", { count, target })}
    />
  );
  return (
    <Card
      id="bank"
      title={t("coverage")}
      note={t("coverage_note")}
      control={<BankSwitch {...{ t, url, lang }} />}
      isWide
    >
      <div class="whole-bank">{meter(t("whole_bank"), towardsTarget(shares), BANK_TARGET, 0)}</div>
      <div class="tiles shares">
        {shares.map(({ part, count, target }) => meter(partName(part, t), count, target, 3))}
      </div>
    </Card>
  );
}

export function DryPools({ t, days }: { t: T; days: PeriodCounts[] }): VNode {
  const pools = dryPools(days);
  const borrowed = sum(pools.map(({ times }) => times));
  const waits = totalOf(days, "ran_out");
  const points = pools.slice(0, DRY_POOLS_SHOWN).map(({ lang, subject, difficulty, times }) => ({
    label: [
      partName(subject, t),
      t("level", { level: DIFFICULTIES.indexOf(difficulty) + 1 }),
      LANG_NAMES[lang],
    ].join(" – "),
    value: times,
  }));
  return (
    <Card
      id="dry"
      title={t("dry")}
      note={t(borrowed + waits > 0 ? "dry_total" : "none_dry", {
        days: days.length,
        borrowed,
        waits,
      })}
      control={<a class="button" href="/admin/pools">{t("see_thin")}</a>}
      isWide
    >
      {points.length > 0 && <BarChart rows t={t} title={t("dry")} points={points} colour={2} />}
    </Card>
  );
}

export function PoolTable({ t, pools }: { t: T; pools: SubjectPools[] }): VNode {
  return (
    <table class="pools">
      <caption class="unseen">{t("pools")}</caption>
      <thead>
        <tr>
          <th scope="col">{t("subject")}</th>
          {DIFFICULTIES.map((name, index) => <th key={name} scope="col">{t.number(index + 1)}</th>)}
        </tr>
      </thead>
      <tbody>
        {pools.map(({ subject, sizes }) => (
          <tr key={subject}>
            <th scope="row">{partName(subject, t)}</th>
            {sizes.map((size, index) => (
              <td
                key={index}
                class={size === 0 ? "is-empty" : size < THIN_POOL ? "is-thin" : undefined}
              >
                {t.number(size)}
                {size < THIN_POOL && <span class="unseen">({t("thin")})</span>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
