import type { VNode } from "preact";
import { Tick } from "@/components/account/fields.tsx";
import { FAMILY } from "@/content/i18n/family.ts";
import { DASHBOARD } from "@/content/i18n/family_dashboard.ts";
import type { ChildSettings } from "@/lib/family/child.ts";
import { DAILY_MINUTES } from "@/lib/family/limits.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { range } from "@/lib/platform/list.ts";

const SWITCHES = ["challenges", "realWorldTasks", "speech"] as const;

/** Settings as their form would send them. */
export function fieldsOf({ quietHours, ...settings }: ChildSettings): Record<string, string> {
  const all = { ...settings, quietFrom: quietHours?.from, quietTo: quietHours?.to };
  return Object.fromEntries(
    Object.entries(all).map(([name, value]) => [name, value === true ? "yes" : String(value)]),
  );
}

interface Props {
  reader: Reader;
  fields: Record<string, string>;
  /** The site's time, in words. */
  time: string;
}

export function SettingsFields({ reader, fields, time }: Props): VNode {
  const [t, family] = [translator(DASHBOARD, reader), translator(FAMILY, reader)];
  const tick = (name: string, label: string, hint: string): VNode => (
    <Tick key={name} name={name} label={label} hint={hint} checked={fields[name] === "yes"} />
  );
  const select = (name: string, label: string, none: string, all: [number, string][]): VNode => (
    <label class="field grow">
      <span>{label}</span>
      <select class="input" name={name}>
        <option value="">{none}</option>
        {all.map(([value, text]) => (
          <option key={value} value={value} selected={fields[name] === String(value)}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
  const hours = range(24).map((hour): [number, string] => [hour, t.digits(`${hour}:00`)]);
  const minutes = DAILY_MINUTES
    .map((count): [number, string] => [count, t("count_minutes", { count })]);
  return (
    <div class="halves">
      <section class="stack">
        <h3>{t("what_plays")}</h3>
        {SWITCHES.map((name) => tick(name, t(name), t(`${name}_is`)))}
        {tick("approvedOnly", family("approvedOnly"), family("approvedOnly_is"))}
      </section>
      <section class="stack">
        <h3>{t("when_plays")}</h3>
        {select("dailyMinutes", t("daily"), t("no_limit"), minutes)}
        <div class="row">
          {select("quietFrom", t("quiet_from"), t("unset"), hours)}
          {select("quietTo", t("quiet_to"), t("unset"), hours)}
        </div>
        <p class="hint">{t("site_clock", { time })}</p>
      </section>
    </div>
  );
}
