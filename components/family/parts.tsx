import type { ComponentChildren, VNode } from "preact";
import { Art, hueStyle } from "@/components/ui/art.tsx";
import { Empty } from "@/components/ui/page.tsx";
import { FAMILY } from "@/content/i18n/family.ts";
import { DASHBOARD } from "@/content/i18n/family_dashboard.ts";
import { BAND_AGES, bandAt, type Child } from "@/lib/family/child.ts";
import type { CodeKind } from "@/lib/family/family.ts";
import { CODE_DIGITS, CODE_MS } from "@/lib/family/limits.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { MINUTE } from "@/lib/platform/clock.ts";
import { BAND_LOOKS } from "./intro.tsx";

const CODE_PAGES: Record<CodeKind, string> = { device: "/kids/link", teen: "/family/teen" };

interface Props {
  reader: Reader;
}

export function NoChildren({ reader }: Props): VNode {
  const t = translator(DASHBOARD, reader);
  return (
    <Empty art="teddy-bear">
      <p>{t("no_children")}</p>
      <a class="button primary big" href="/family/children">{t("add")}</a>
    </Empty>
  );
}

/** A child's picture, nickname and world, over whatever is said of them. */
export function ChildCard(
  { reader, child, now, children }: Props & {
    child: Child;
    now: number;
    children: ComponentChildren;
  },
): VNode {
  const t = translator(FAMILY, reader);
  const band = bandAt(child, now);
  return (
    <article class="child-card">
      <header class="hued" style={hueStyle(BAND_LOOKS[band].hue)}>
        <Art name={child.avatar} />
        <div class="grow">
          <h2>
            <bdi>{child.nickname}</bdi>
          </h2>
          <p class="row apart">
            <b>{t(band)}</b>
            {band !== "grown" && <span>{t("ages", BAND_AGES[band])}</span>}
          </p>
        </div>
      </header>
      <div class="stack">{children}</div>
    </article>
  );
}

export function ChildName({ child }: { child: Child }): VNode {
  return (
    <>
      <Art name={child.avatar} />
      <bdi>{child.nickname}</bdi>
    </>
  );
}

/** Chooses whom the page is about. */
export function ChildTabs(
  { reader, all, chosen }: Props & { all: Child[]; chosen: Child },
): VNode | null {
  if (all.length < 2) return null;
  return (
    <nav class="row child-tabs" aria-label={translator(DASHBOARD, reader)("children")}>
      {all.map((child) => (
        <a
          key={child.id}
          class="button"
          href={`?child=${child.id}`}
          aria-current={child === chosen}
        >
          <ChildName child={child} />
        </a>
      ))}
    </nav>
  );
}

export function Figures({ figures }: { figures: [label: string, value: string][] }): VNode {
  return (
    <dl class="figures" data-count={figures.length}>
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt class="muted">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** It is the reply to the post that made the code, since only a fingerprint is kept. */
export function LinkCode(
  { reader, kind, code, origin }: Props & { kind: CodeKind; code: string; origin: string },
): VNode {
  const t = translator(DASHBOARD, reader);
  const path = CODE_PAGES[kind];
  const qr = `/qr?${new URLSearchParams({ to: `${path}?code=${code}` })}`;
  return (
    <section class="panel stack centre link-code">
      <h1>{translator(FAMILY, reader)("code")}</h1>
      <p class="code recovery-code" translate={false}>
        {code.slice(0, CODE_DIGITS / 2)}-{code.slice(CODE_DIGITS / 2)}
      </p>
      <img src={qr} alt={t("qr")} width={200} height={200} />
      <p>{t(`code_for_${kind}`)}</p>
      <b dir="ltr">{origin.replace(/^https?:\/\//, "")}{path}</b>
      <p class="muted">{t("code_lasts", { count: CODE_MS / MINUTE })}</p>
      <a class="button primary" href="?">{t("code_done")}</a>
    </section>
  );
}
