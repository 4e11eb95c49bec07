import type { JSX, VNode } from "preact";
import { Field } from "@/components/ui/form.tsx";
import { ACCOUNT } from "@/content/i18n/account.ts";
import { OLDEST_AGE, PASSWORD_LENGTH } from "@/lib/accounts/limits.ts";
import { monthAlone, solarMonthsOf, solarYearsOf } from "@/lib/i18n/dates.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { range } from "@/lib/platform/list.ts";

interface Props {
  reader: Reader;
  value?: string;
  /** The code of what the form was refused for, so that the field at fault shows it. */
  fault?: string;
}

type HintedProps = { label: string; hint: string; name: string } & JSX.IntrinsicElements["input"];

export function Hinted({ hint, ...field }: HintedProps): VNode {
  const id = `${field.name}-hint`;
  return (
    <div>
      <Field {...field} aria-describedby={id} />
      <p class="hint" id={id}>{hint}</p>
    </div>
  );
}

interface TickProps {
  name: string;
  label: string;
  hint?: string;
  checked?: boolean;
  required?: boolean;
}

export function Tick({ label, hint, ...input }: TickProps): VNode {
  return (
    <label class="tick">
      <input type="checkbox" value="yes" {...input} />
      <span>
        {label}
        {hint && <small class="muted">{hint}</small>}
      </span>
    </label>
  );
}

const NAME_INPUT = {
  name: "name",
  autocomplete: "username",
  autocapitalize: "off",
  spellcheck: false,
  required: true,
} as const;

export function KnownName({ reader, value }: Props): VNode {
  return <Field {...NAME_INPUT} label={translator(ACCOUNT, reader)("name")} value={value} />;
}

export function NewName({ reader, value, fault = "", hint }: Props & { hint?: string }): VNode {
  const t = translator(ACCOUNT, reader);
  return (
    <Hinted
      {...NAME_INPUT}
      label={t("name")}
      hint={hint ?? t("name_hint")}
      value={value}
      aria-invalid={fault.includes("name")}
    />
  );
}

export function NewPassword(
  { reader, value, fault = "", isFirst }: Props & { isFirst?: boolean },
): VNode {
  const t = translator(ACCOUNT, reader);
  return (
    <Hinted
      label={t(isFirst ? "password" : "new_password")}
      hint={t("password_hint", PASSWORD_LENGTH)}
      type="password"
      name="password"
      autocomplete="new-password"
      value={value}
      aria-invalid={fault.startsWith("bad_password")}
      required
    />
  );
}

/** For signing in. Like `CurrentPassword`, it is never sent back in a page, right or wrong. */
export function KnownPassword({ reader }: Props): VNode {
  const label = translator(ACCOUNT, reader)("password");
  return (
    <Field label={label} type="password" name="password" autocomplete="current-password" required />
  );
}

export function CurrentPassword({ reader, fault }: Omit<Props, "value">): VNode {
  return (
    <Field
      label={translator(ACCOUNT, reader)("current_password")}
      type="password"
      name="current"
      autocomplete="current-password"
      aria-invalid={fault === "wrong_password"}
      required
    />
  );
}

interface BirthProps extends Omit<Props, "value"> {
  typed: { month: string; year: string };
  now: number;
  /** For somebody else's birth: its words, and how many years to offer. */
  of?: { legend: string; hint: string; years: number };
}

/** Nothing is chosen beforehand and every year is offered, so nothing hints at a wanted answer. */
export function BirthMonth({ reader, typed, fault, now, of }: BirthProps): VNode {
  const t = translator(ACCOUNT, reader);
  const thisYear = new Date(now).getUTCFullYear();
  // A Persian reader knows their birthday in the solar calendar.
  const isSolar = reader.lang === "fa";
  // Arabic has several sets of names for the months, so the number is given too.
  const monthLabel = (n: number): string =>
    reader.lang === "en"
      ? monthAlone(n, reader)
      : `${monthAlone(n, reader)} (${isSolar ? solarMonthsOf(n) : t.number(n)})`;
  const yearLabel = (n: number): string =>
    isSolar ? `${t.number(n)} (${solarYearsOf(n).map(t.number).join(" یا ")})` : t.number(n);
  // A profile may have outgrown the years on offer, and must still be able to keep its own.
  const years = range(OLDEST_AGE).map((n) => thisYear - n)
    .filter((year, n) => n < (of?.years ?? OLDEST_AGE) || String(year) === typed.year);
  const select = (
    name: "month" | "year",
    values: number[],
    label: (n: number) => string,
  ): VNode => (
    <select
      class="input"
      name={name}
      aria-label={t(name)}
      aria-invalid={fault === "bad_birth_month"}
      required
    >
      <option value="">{t(name)}</option>
      {values.map((value) => (
        <option key={value} value={value} selected={String(value) === typed[name]}>
          {label(value)}
        </option>
      ))}
    </select>
  );
  return (
    <fieldset class="choices">
      <legend class="label">{of?.legend ?? t("born")}</legend>
      <div class="pair">
        {select("month", range(12).map((n) => n + 1), monthLabel)}
        {select("year", years, yearLabel)}
      </div>
      <p class="hint">{of?.hint ?? t("born_hint")}</p>
    </fieldset>
  );
}
