import { Art } from "@/components/ui/art.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { Fact } from "@/components/ui/page.tsx";
import { CONTEST_TABLE } from "@/content/i18n/contest_table.ts";
import { familyRoom, openFamilyRoom } from "@/lib/contests/family_room.ts";
import { familyTable } from "@/lib/contests/table.ts";
import { POINTS } from "@/lib/games/contest/state.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { profileOf } from "@/lib/players/profile.ts";
import { GROWN_UP_ART, grownUpGuest } from "@/lib/web/contest.ts";
import { type Ctx, define, seeOther } from "@/lib/web/define.ts";
import { forParents, type Parent } from "@/lib/web/family.ts";
import { dashboardPage } from "../(_shared)/family_page.tsx";

const COLUMNS = ["wins", "played", "points"] as const;

async function membersOf(
  kv: Deno.Kv,
  { holder, family, children }: Parent,
): Promise<{ id: string; name: string; art: string }[]> {
  const teens = await Promise.all(family.teens.map(async (id) => (
    { id, name: (await profileOf(kv, id))?.name ?? "", art: GROWN_UP_ART.teen }
  )));
  return [
    ...children.map(({ id, nickname, avatar }) => ({ id, name: nickname, art: avatar })),
    ...teens,
    { id: family.id, name: holder.profile.name, art: GROWN_UP_ART.parent },
  ];
}

async function show(ctx: Ctx, parent: Parent, refusal?: Refusal): Promise<Response> {
  const { services, reader, childDevice } = ctx.state;
  const t = translator(CONTEST_TABLE, reader);
  const room = await familyRoom(services, parent.family.id);
  const rows = await familyTable(
    services.kv,
    parent.family.id,
    await membersOf(services.kv, parent),
  );
  return dashboardPage(ctx, { section: "contests", refusal }, (problem) => (
    <div class="halves">
      <form class="panel stack" method="post">
        <Problem message={problem} />
        <p>{t("lead", { points: POINTS })}</p>
        <Fact art="locked" name={t("private")}>{t("private_is")}</Fact>
        {childDevice
          ? <b>{t("own_device")}</b>
          : <button type="submit" class="button primary big">{t(room ? "enter" : "open")}</button>}
      </form>
      <section class="panel stack">
        <h2>{t("table")}</h2>
        <p class="muted">{t("table_is")}</p>
        {rows.length === 0
          ? <Fact art="trophy" name={t("no_contests")}>{null}</Fact>
          : (
            <table class="table">
              <thead>
                <tr>
                  <th scope="col">{t("member")}</th>
                  {COLUMNS.map((column) => <th key={column} scope="col">{t(column)}</th>)}
                </tr>
              </thead>
              <tbody>
                {rows.map((row) => (
                  <tr key={row.id}>
                    <th scope="row" style="overflow-wrap:anywhere">
                      {t.number(row.rank)} <Art name={row.art} /> <bdi>{row.name}</bdi>
                    </th>
                    {COLUMNS.map((column) => <td key={column}>{t.number(row[column])}</td>)}
                  </tr>
                ))}
              </tbody>
            </table>
          )}
      </section>
    </div>
  ));
}

export const handler = define.handlers({
  GET: forParents((ctx, parent) => show(ctx, parent)),

  POST: forParents(async (ctx, parent) => {
    const { services, address, reader, childDevice } = ctx.state;
    if (childDevice) return show(ctx, parent);
    const { family, holder } = parent;
    const host = grownUpGuest(family.id, holder.profile, GROWN_UP_ART.parent, reader.lang);
    const room = await openFamilyRoom(services, host, address);
    return room instanceof Refusal ? show(ctx, parent, room) : seeOther(ctx, "/contest");
  }),
});
