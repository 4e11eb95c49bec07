import { asset } from "fresh/runtime";
import type { ComponentChildren, VNode } from "preact";
import { Art } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import { Languages } from "@/components/ui/page.tsx";
import { DASHBOARD } from "@/content/i18n/family_dashboard.ts";
import { SITE } from "@/content/i18n/site.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";

export const SECTIONS = {
  overview: { path: "/family", art: "house-with-garden" },
  children: { path: "/family/children", art: "teddy-bear" },
  progress: { path: "/family/progress", art: "chart-increasing" },
  report: { path: "/family/report", art: "clipboard" },
  devices: { path: "/family/devices", art: "mobile-phone" },
  tasks: { path: "/family/tasks", art: "check-mark-button" },
  protection: { path: "/family/protection", art: "shield" },
  contests: { path: "/family/contests", art: "trophy" },
  teens: { path: "/family/teens", art: "backpack" },
} as const;
export type Section = keyof typeof SECTIONS;

interface Props {
  reader: Reader;
  children: ComponentChildren;
}

/** `Page` for a child's device: nothing in it leads to the rest of the site. */
export function ClosedPage(
  { reader, url, width, children }: Props & { url: URL; width?: "narrow" | "reading" },
): VNode {
  return (
    <div class="page">
      <header class="row">
        <a class="brand" href="/kids">
          <img src={asset("/logo.svg")} alt="" width={38} height={38} />
          <span>{translator(SITE, reader)("lamma")}</span>
        </a>
        <Languages reader={reader} url={url} />
      </header>
      <main class={classes("stack", width)}>{children}</main>
    </div>
  );
}

export function Dashboard({ reader, section, children }: Props & { section: Section }): VNode {
  const t = translator(DASHBOARD, reader);
  return (
    <div class="dashboard">
      <nav aria-label={t("dashboard")}>
        {(Object.keys(SECTIONS) as Section[]).map((key) => (
          <a key={key} href={SECTIONS[key].path} aria-current={key === section && "page"}>
            <Art name={SECTIONS[key].art} />
            {t(key)}
          </a>
        ))}
      </nav>
      <div class="stack">{children}</div>
    </div>
  );
}
