import { page } from "fresh";
import { z } from "zod";
import { Done } from "@/components/admin/done.tsx";
import { AdminPage } from "@/components/admin/page.tsx";
import { Invitations, InviteForm, Members, Permissions } from "@/components/staff/team.tsx";
import { Notice, Problem } from "@/components/ui/form.tsx";
import { TEAM } from "@/content/i18n/team.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { namesOf } from "@/lib/players/profile.ts";
import {
  type Invitation,
  invitationPath,
  invite,
  openInvitations,
  revoke,
} from "@/lib/staff/invitations.ts";
import { can, ROLES } from "@/lib/staff/roles.ts";
import { changeRole, staffList, type StaffMember } from "@/lib/staff/team.ts";
import { reachableOrigin } from "@/lib/web/address.ts";
import { type Ctx, define, dress, seeOther, type Shown } from "@/lib/web/define.ts";
import { formProblem } from "@/lib/web/problems.ts";
import { idSchema, readFields } from "@/lib/web/staff_forms.ts";

const formSchema = z.discriminatedUnion("act", [
  z.object({ act: z.literal("invite"), role: z.enum(ROLES), note: z.string() }),
  z.object({ act: z.literal("revoke"), id: idSchema }),
  z.object({ act: z.literal("change"), id: idSchema, role: z.enum([...ROLES, "none"]) }),
]);

interface Sent {
  /** A new invitation's. This reply is the only place where it is shown. */
  link?: string;
  typed?: { role: string; note: string };
}

interface Data extends Sent {
  staff: StaffMember[];
  open: Invitation[];
  names: Map<string, string>;
  problem?: string;
}

async function staffPage(ctx: Ctx, sent: Sent = {}, refusal?: Refusal): Promise<Shown<Data>> {
  const { services, reader } = ctx.state;
  const [staff, open] = await Promise.all([staffList(services.kv), openInvitations(services)]);
  const names = await namesOf(services.kv, staff.map(({ player }) => player));
  const { problem, status } = formProblem(ctx, refusal);
  dress(ctx, translator(TEAM, reader)("title"), "admin", "admin_people");
  return page({ ...sent, staff, open, names, problem }, { status });
}

export const handler = define.handlers({
  GET: (ctx) => staffPage(ctx),

  async POST(ctx) {
    const { services, playerId } = ctx.state;
    const fields = await readFields(ctx, ["act", "id", "role", "note"]);
    const typed = fields.act === "invite" ? fields : undefined;
    const { data: form } = formSchema.safeParse(fields);
    if (!form) return staffPage(ctx, { typed }, refuse("bad_request"));
    if (form.act === "invite") {
      const key = await invite(services, playerId, form.role, form.note);
      if (key instanceof Refusal) return staffPage(ctx, { typed }, key);
      return staffPage(ctx, {
        link: reachableOrigin(ctx, services.settings) + invitationPath(key),
      });
    }
    const role = form.act === "change" && form.role !== "none" ? form.role : null;
    const refusal = form.act === "revoke"
      ? await revoke(services, playerId, form.id)
      : await changeRole(services, playerId, form.id, role);
    if (refusal) return staffPage(ctx, {}, refusal);
    const hasSteppedDown = form.id === playerId && !can(role, "manage_staff");
    return seeOther(ctx, hasSteppedDown ? "/account" : `/admin/staff?done=${form.act}`);
  },
});

export default define.page<typeof handler>(({ data, state, url }) => {
  const { staff, open, names, link, typed, problem } = data;
  const { reader, playerId, services, role: own = null } = state;
  const t = translator(TEAM, reader);
  const shared = { own, names, reader };
  return (
    <AdminPage state={state} url={url} title={t("title")} lead={t("lead")}>
      <Problem message={problem} />
      {!problem && !link && <Done url={url} t={t} />}
      {link && (
        <div class="panel stack">
          <Notice>{t("link_made")}</Notice>
          <p class="invitation-link" dir="ltr">{link}</p>
        </div>
      )}
      <Members {...shared} staff={staff} viewer={playerId} />
      <InviteForm {...shared} typed={typed} />
      {open.length > 0 && (
        <>
          <h2>{t("invitations")}</h2>
          <Invitations {...shared} open={open} now={services.clock.now()} />
        </>
      )}
      <h2>{t("permissions")}</h2>
      <Permissions reader={reader} />
    </AdminPage>
  );
});
