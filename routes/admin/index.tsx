import { page } from "fresh";
import { AuditLog } from "@/components/staff/audit_log.tsx";
import { Art } from "@/components/ui/art.tsx";
import { Heading, Page } from "@/components/ui/page.tsx";
import { STAFF } from "@/content/i18n/staff.ts";
import { auditPage } from "@/lib/audit/audit.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { namesOf } from "@/lib/players/profile.ts";
import { can } from "@/lib/staff/roles.ts";
import { toSignIn } from "@/lib/web/account.ts";
import { define, dress } from "@/lib/web/define.ts";
import { requirePermission } from "@/lib/web/staff.ts";

const SECTIONS = [
  { path: "/admin/factory", name: "factory", art: "factory", needs: "review_content" },
  { path: "/admin/fair-play", name: "fair_play", art: "balance-scale", needs: "review_fair_play" },
] as const;

export const handler = define.handlers({
  async GET(ctx) {
    const { services: { kv }, device, reader } = ctx.state;
    if (!device) return toSignIn(ctx);
    const role = await requirePermission(ctx, "enter_admin");
    const log = can(role, "view_audit")
      ? await auditPage(kv, ctx.url.searchParams.get("older") ?? "")
      : null;
    const ids = log?.entries.flatMap(({ actor, target }) => [actor ?? "", target ?? ""]) ?? [];
    dress(ctx, translator(STAFF, reader)("admin"), "account");
    return page({ role, log, names: await namesOf(kv, ids) });
  },
});

export default define.page<typeof handler>(({ data: { role, log, names }, state, url }) => {
  const { reader, services: { settings } } = state;
  const t = translator(STAFF, reader);
  const sections = SECTIONS.filter(({ needs }) => can(role, needs));
  return (
    <Page reader={reader} url={url} width="reading">
      <Heading art="crown" title={t("admin")} lead={t("your_role", { role: t(`role_${role}`) })} />
      <div class="row">
        {sections.map(({ path, name, art }) => (
          <a key={path} class="button big" href={path}>
            <Art name={art} />
            {t(name)}
          </a>
        ))}
      </div>
      {log && (
        <AuditLog log={log} names={names} timeZone={settings.LAMMA_TIME_ZONE} reader={reader} />
      )}
      {!log && sections.length === 0 && <p class="panel">{t("no_sections")}</p>}
    </Page>
  );
});
