import { page } from "fresh";
import { AdminPage } from "@/components/admin/page.tsx";
import { Fact } from "@/components/ui/page.tsx";
import { SERVER } from "@/content/i18n/server.ts";
import { audit } from "@/lib/audit/audit.ts";
import { takeTry } from "@/lib/accounts/throttle.ts";
import { backUp } from "@/lib/backup/backup.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { dayOf } from "@/lib/platform/days.ts";
import { sum } from "@/lib/platform/list.ts";
import { define, dress } from "@/lib/web/define.ts";
import { download } from "@/lib/web/files.ts";
import { orRefuse } from "@/lib/web/problems.ts";

export const handler = define.handlers({
  GET(ctx) {
    const { services: { metrics, rooms }, reader } = ctx.state;
    dress(ctx, translator(SERVER, reader)("title"), "admin");
    return page(metrics.read(rooms.load()));
  },

  async POST({ state: { services, playerId, address } }) {
    const { kv, clock, settings } = services;
    orRefuse(await takeTry(services, address, "export"));
    const act = { actor: playerId, act: "backup_downloaded", target: null, result: "done" };
    await audit(kv.atomic(), act, clock.now()).commit();
    const body = ReadableStream.from(backUp(services, clock.now()));
    return download(
      body,
      "application/octet-stream",
      `lamma-${dayOf(clock.now(), settings)}`,
      "backup",
    );
  },
});

export default define.page<typeof handler>(({ data, state, url }) => {
  const t = translator(SERVER, state.reader);
  const figures = [
    ["uptime", "stopwatch", Math.round(data.uptimeSeconds / 360) / 10],
    ["memory", "brain", Math.round(data.memoryBytes / 2 ** 20)],
    ["rooms", "television", data.rooms],
    ["sockets", "mobile-phone", data.sockets],
    ["requests", "globe-with-meridians", sum([...data.requests.values()])],
    ["faults", "warning", sum([...data.faults.values()])],
  ] as const;
  return (
    <AdminPage state={state} url={url} title={t("title")}>
      <form class="panel stack" method="post">
        <h2>{t("backup")}</h2>
        <p>{t("backup_lead")}</p>
        <div class="row">
          <button type="submit" class="button primary">{t("download")}</button>
        </div>
        <p class="muted">{t("to_restore")}</p>
        <p>
          <code dir="ltr">deno task restore FILE</code>
        </p>
      </form>
      <section class="panel stack">
        <h2>{t("readings")}</h2>
        <p class="muted">{t("readings_lead")}</p>
        <div class="tiles server-figures">
          {figures.map(([name, art, value]) => (
            <Fact key={name} art={art} name={t.number(value)}>{t(name)}</Fact>
          ))}
        </div>
      </section>
    </AdminPage>
  );
});
