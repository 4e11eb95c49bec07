import type { VNode } from "preact";
import { Select } from "@/components/admin/select.tsx";
import { Table } from "@/components/admin/table.tsx";
import { Field } from "@/components/ui/form.tsx";
import { STAFF } from "@/content/i18n/staff.ts";
import { TEAM } from "@/content/i18n/team.ts";
import { whenWillBe } from "@/lib/i18n/dates.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { type Invitation, INVITATION_DAYS, MAX_NOTE_LENGTH } from "@/lib/staff/invitations.ts";
import { can, mayGrant, PERMISSION_NAMES, type Role, ROLES } from "@/lib/staff/roles.ts";
import type { StaffMember } from "@/lib/staff/team.ts";

interface Props {
  own: Role | null;
  names: Map<string, string>;
  reader: Reader;
}

function roleName(role: Role, reader: Reader): string {
  return translator(STAFF, reader)(`role_${role}`);
}

function roleOptions({ own, reader }: Props): [string, string][] {
  return ROLES.filter((role) => mayGrant(own, role)).map((role) => [role, roleName(role, reader)]);
}

export function Members(props: Props & { staff: StaffMember[]; viewer: string }): VNode {
  const { staff, viewer, own, names, reader } = props;
  const t = translator(TEAM, reader);
  const nameOf = (player: string): string => names.get(player) ?? player;
  const roleForm = ({ player, role }: StaffMember): VNode => (
    <form class="admin-filters" method="post">
      <input type="hidden" name="act" value="change" />
      <input type="hidden" name="id" value={player} />
      <Select
        bare
        label={t("role_of", { name: nameOf(player) })}
        name="role"
        chosen={role}
        options={[...roleOptions(props), ["none", t("remove")]]}
      />
      <button type="submit" class="button">{t("save")}</button>
    </form>
  );
  return (
    <Table
      terse
      caption={t("members")}
      rows={staff}
      columns={[
        {
          label: t("name"),
          cell: ({ player }) => (
            <>
              <bdi>{nameOf(player)}</bdi>{" "}
              {player === viewer && <span class="chip">{t("you")}</span>}
            </>
          ),
        },
        {
          label: t("role"),
          cell: (one) => mayGrant(own, one.role) ? roleForm(one) : roleName(one.role, reader),
        },
      ]}
    />
  );
}

export function InviteForm(props: Props & { typed?: { role: string; note: string } }): VNode {
  const { typed, reader } = props;
  const t = translator(TEAM, reader);
  return (
    <form class="panel stack" method="post">
      <div>
        <h2>{t("invite")}</h2>
        <p class="muted">{t("invite_lead", { days: INVITATION_DAYS })}</p>
      </div>
      <input type="hidden" name="act" value="invite" />
      <div class="admin-filters">
        <Select
          label={t("role")}
          name="role"
          chosen={typed?.role ?? "content_reviewer"}
          options={roleOptions(props)}
        />
        <Field label={t("note")} name="note" value={typed?.note} maxLength={MAX_NOTE_LENGTH} />
        <button type="submit" class="button primary">{t("make_link")}</button>
      </div>
    </form>
  );
}

export function Invitations(
  { open, now, own, names, reader }: Props & { open: Invitation[]; now: number },
): VNode {
  const t = translator(TEAM, reader);
  return (
    <Table
      caption={t("invitations")}
      rows={open}
      columns={[
        { label: t("role"), cell: ({ role }) => roleName(role, reader) },
        { label: t("for"), cell: ({ note }) => note && <bdi>{note}</bdi> },
        { label: t("maker"), cell: ({ maker }) => <bdi>{names.get(maker) ?? maker}</bdi> },
        { label: t("expires"), cell: ({ expiresAt }) => whenWillBe(expiresAt, now, reader) },
        {
          label: t("revoke"),
          bare: true,
          cell: ({ id, role }) =>
            mayGrant(own, role) && (
              <form method="post">
                <input type="hidden" name="id" value={id} />
                <button type="submit" class="button" name="act" value="revoke">
                  {t("revoke")}
                </button>
              </form>
            ),
        },
      ]}
    />
  );
}

export function Permissions({ reader }: { reader: Reader }): VNode {
  const t = translator(TEAM, reader);
  return (
    <Table
      caption={t("permissions")}
      rows={PERMISSION_NAMES}
      columns={[
        { label: t("permission"), cell: (permission) => t(`may_${permission}`) },
        {
          label: t("held_by"),
          cell: (permission) => (
            <ul class="admin-chips">
              {ROLES.filter((role) => can(role, permission)).map((role) => (
                <li key={role} class="chip">{roleName(role, reader)}</li>
              ))}
            </ul>
          ),
        },
      ]}
    />
  );
}
