import type { VNode } from "preact";
import { Art } from "@/components/ui/art.tsx";
import { ADMIN } from "@/content/i18n/admin.ts";
import { MOST_COUNTED, type Queue } from "@/lib/admin/queues.ts";
import { sectionsFor } from "@/lib/admin/sections.ts";
import { translator } from "@/lib/i18n/translate.ts";
import type { Role } from "@/lib/staff/roles.ts";
import { Card, type T } from "./parts.tsx";

export function Queues({ t, queues }: { t: T; queues: Queue[] }): VNode | null {
  if (queues.length === 0) return null;
  return (
    <Card id="queues" title={t("waiting")} isWide>
      <ul class="tiles queues">
        {queues.map(({ name, path, waiting }) => {
          const Tile = path ? "a" : "p";
          return (
            <li key={name}>
              <Tile class={path ? "button" : undefined} href={path ?? undefined}>
                <span class="grow">{t(`queue_${name}`)}</span>
                <b class={waiting > 0 ? "chip toned tone-0" : "chip"}>
                  {t.number(waiting)}
                  {waiting >= MOST_COUNTED && "+"}
                </b>
              </Tile>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}

/** For a role that has no charts. */
export function OwnSections({ t, role }: { t: T; role: Role | null }): VNode {
  const names = translator(ADMIN, t);
  const pages = sectionsFor(role).filter(({ name }) => name !== "dashboard")
    .flatMap(({ art, pages }) => pages.map((page) => ({ ...page, art })));
  return (
    <ul class="tiles own-sections">
      {pages.map(({ name, art, path }) => (
        <li key={name}>
          <a class="button big" href={path}>
            <Art name={art} />
            {names(name)}
          </a>
        </li>
      ))}
    </ul>
  );
}
