import type { ComponentChildren, VNode } from "preact";
import type { DashboardKey } from "@/content/i18n/dashboard.ts";
import { type Lang, LANG_NAMES, LANGS } from "@/lib/i18n/lang.ts";
import type { Translate } from "@/lib/i18n/translate.ts";

export type T = Translate<DashboardKey>;

interface CardProps {
  id: string;
  title: string;
  note?: string;
  /** Stands beside the title. */
  control?: ComponentChildren;
  isWide?: boolean;
  children: ComponentChildren;
}

export function Card({ id, title, note, control, isWide, children }: CardProps): VNode {
  return (
    <section id={id} class={isWide ? "panel stack is-wide" : "panel stack"}>
      <div class="card-head">
        <h2>{title}</h2>
        {control}
        {note && <p class="muted">{note}</p>}
      </div>
      {children}
    </section>
  );
}

interface SwitchProps {
  label: string;
  url: URL;
  /** The query parameter, which is also the id of the card to come back to. */
  param: string;
  options: [value: string, words: string][];
  chosen: string;
}

export function Switch({ label, url, param, options, chosen }: SwitchProps): VNode {
  const to = (value: string): string => {
    const query = new URLSearchParams(url.search);
    query.set(param, value);
    return `?${query}#${param}`;
  };
  return (
    <nav class="switch" aria-label={label}>
      {options.map(([value, words]) => (
        <a key={value} class="link" href={to(value)} aria-current={value === chosen || undefined}>
          {words}
        </a>
      ))}
    </nav>
  );
}

export function BankSwitch({ t, url, lang }: { t: T; url: URL; lang: Lang }): VNode {
  const options = LANGS.map((lang): [string, string] => [lang, LANG_NAMES[lang]]);
  return (
    <Switch label={t("bank_language")} url={url} param="bank" options={options} chosen={lang} />
  );
}
