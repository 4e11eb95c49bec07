import type { ComponentChildren, VNode } from "preact";
import { Art } from "@/components/ui/art.tsx";
import { Page } from "@/components/ui/page.tsx";
import { ADMIN } from "@/content/i18n/admin.ts";
import { STAFF } from "@/content/i18n/staff.ts";
import { sectionsFor } from "@/lib/admin/sections.ts";
import { translator } from "@/lib/i18n/translate.ts";
import type { State } from "@/lib/web/define.ts";

interface Props {
  state: State;
  url: URL;
  title: string;
  lead?: string;
  /** Buttons beside the title. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every staff page. Its handler names the sheet: `dress(ctx, title, "admin")`. */
export function AdminPage({ state, url, title, lead, actions, children }: Props): VNode {
  const { reader, role = null } = state;
  const t = translator(ADMIN, reader);
  const staff = translator(STAFF, reader);
  const sections = sectionsFor(role);
  const within = ({ path }: { path: string }): boolean => `${url.pathname}/`.startsWith(`${path}/`);
  const here = sections.findLast(({ pages }) => pages.some(within));
  const tab = here?.pages.findLast(within);
  const links = (
    <ul>
      {sections.map(({ name, art, path }) => (
        <li key={name}>
          <a href={path} aria-current={name === here?.name || undefined}>
            <Art name={art} lazy />
            {t(name)}
          </a>
        </li>
      ))}
    </ul>
  );
  const roleName = role && staff(`role_${role}`);
  return (
    <Page reader={reader} url={url} width="wide">
      <div class="admin">
        <nav class="admin-nav panel" aria-label={t("sections")}>
          <div class="admin-side">
            <p>
              <b>{staff("admin")}</b>
              <span class="muted">{roleName}</span>
            </p>
            {links}
          </div>
          <details class="admin-menu">
            <summary>
              {here && <Art name={here.art} />}
              <b class="grow">{t("sections")}</b>
              <span class="muted">{roleName}</span>
            </summary>
            {links}
          </details>
        </nav>
        <div class="admin-body stack">
          {here && here.pages.length > 1 && (
            <nav class="admin-tabs" aria-label={t(here.name)}>
              {here.pages.map(({ path, name }) => (
                <a key={path} href={path} aria-current={path === tab?.path || undefined}>
                  {t(name)}
                </a>
              ))}
            </nav>
          )}
          <div class="admin-title">
            <h1>
              <bdi>{title}</bdi>
            </h1>
            {lead && <p class="muted">{lead}</p>}
            {actions && <div class="row">{actions}</div>}
          </div>
          {children}
        </div>
      </div>
    </Page>
  );
}
