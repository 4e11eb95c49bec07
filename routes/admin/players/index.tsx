import { page } from "fresh";
import type { VNode } from "preact";
import { AdminPage } from "@/components/admin/page.tsx";
import { Pager } from "@/components/admin/pager.tsx";
import { Table } from "@/components/admin/table.tsx";
import { PlayerLink } from "@/components/support/player_link.tsx";
import { Field } from "@/components/ui/form.tsx";
import { SUPPORT } from "@/content/i18n/support.ts";
import { playerWithId } from "@/lib/admin/players.ts";
import { bansInForce } from "@/lib/bans/bans.ts";
import { whenWillBe } from "@/lib/i18n/dates.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { namesOf } from "@/lib/players/profile.ts";
import { MOST_FOUND, searchNames } from "@/lib/players/search.ts";
import { define, dress } from "@/lib/web/define.ts";
import { pageOf } from "@/lib/web/paging.ts";
import { fieldsOf } from "@/lib/web/staff_forms.ts";

const BANS_SHOWN = 20;

export const handler = define.handlers({
  async GET(ctx) {
    const { services, reader } = ctx.state;
    const { kv } = services;
    const query = fieldsOf(ctx.url.searchParams, ["q"]).q.trim();
    const byId = await playerWithId(kv, query);
    const found = byId ? [byId] : [...(await searchNames(kv, query)).keys()];
    const bans = pageOf(query ? [] : await bansInForce(services), BANS_SHOWN, ctx.url);
    const names = await namesOf(kv, [...found, ...bans.rows.map(({ player }) => player)]);
    dress(ctx, translator(SUPPORT, reader)("players"), "admin", "admin_people");
    return page({ query, found, bans, names });
  },
});

export default define.page<typeof handler>(
  ({ data: { query, found, bans, names }, state, url }) => {
    const { reader, services: { clock } } = state;
    const t = translator(SUPPORT, reader);
    const link = (player: string): VNode => (
      <PlayerLink player={player} name={names.get(player)} reader={reader} />
    );
    return (
      <AdminPage state={state} url={url} title={t("players")} lead={t("search_lead")}>
        <form class="panel admin-filters" role="search" action="/admin/players">
          <Field label={t("name_or_id")} name="q" type="search" value={query} />
          <button type="submit" class="button primary">{t("search")}</button>
        </form>
        {query && found.length === 0 && <p class="panel" role="status">{t("nobody_found")}</p>}
        {found.length > 0 && (
          <Table
            caption={t("players")}
            rows={found}
            columns={[
              { label: t("player"), cell: link },
              { label: t("id"), cell: (player) => <code dir="ltr">{player}</code> },
            ]}
          />
        )}
        {found.length === MOST_FOUND && <p class="muted">{t("more_found")}</p>}
        {!query && <h2>{t("bans_in_force")}</h2>}
        {!query && bans.rows.length === 0 && <p class="panel">{t("no_bans")}</p>}
        {bans.rows.length > 0 && (
          <Table
            caption={t("bans_in_force")}
            rows={bans.rows}
            columns={[
              {
                label: t("player"),
                cell: ({ player }) => link(player),
              },
              { label: t("reason"), cell: ({ reason }) => <bdi>{reason}</bdi> },
              { label: t("ends"), cell: ({ until }) => whenWillBe(until, clock.now(), reader) },
              {
                label: t("appeal"),
                cell: ({ appeal }) =>
                  appeal && <span class="chip">{t(`appeal_${appeal.state}`)}</span>,
              },
            ]}
          />
        )}
        <Pager {...bans.links} reader={reader} />
      </AdminPage>
    );
  },
);
