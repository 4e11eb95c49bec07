import type { VNode } from "preact";
import { Select } from "@/components/admin/select.tsx";
import { Field, Problem } from "@/components/ui/form.tsx";
import { SUPPORT } from "@/content/i18n/support.ts";
import { BAN_UNITS } from "@/lib/bans/bans.ts";
import type { Ban } from "@/lib/bans/store.ts";
import { exactlyWhen } from "@/lib/i18n/dates.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { type Shown, SHOWN_ACCOUNTS } from "@/lib/ledger/correction.ts";
import { MAX_REASON_LENGTH } from "@/lib/staff/authority.ts";

export const FORM_FIELDS = [
  "act",
  "account",
  "amount",
  "once",
  "length",
  "unit",
  "reason",
] as const;
export type SupportForm = Record<typeof FORM_FIELDS[number], string>;

interface Props {
  /** This form as it was refused, and why. */
  typed?: SupportForm;
  problem?: string;
  reader: Reader;
}

function Reason({ label, typed }: { label: string; typed?: SupportForm }): VNode {
  return (
    <Field
      label={label}
      name="reason"
      value={typed?.reason}
      maxLength={MAX_REASON_LENGTH}
      required
    />
  );
}

export function CorrectionForm(
  { typed, problem, reader, account, once }: Props & { account: Shown; once: string },
): VNode {
  const t = translator(SUPPORT, reader);
  return (
    <form class="panel stack" id="correction" method="post" action="#correction">
      <h2>{t("correction")}</h2>
      <Problem message={problem} />
      <input type="hidden" name="act" value="correct" />
      <input type="hidden" name="once" value={once} />
      <div class="admin-filters">
        <Select
          label={t("balance")}
          name="account"
          chosen={typed?.account ?? account}
          options={SHOWN_ACCOUNTS.map((one) => [one, t(one)])}
        />
        <Field
          label={t("amount")}
          name="amount"
          dir="ltr"
          value={typed?.amount}
          maxLength={12}
          required
        />
      </div>
      <p class="muted">{t("amount_hint")}</p>
      <Reason label={t("reason")} typed={typed} />
      <button type="submit" class="button primary">{t("post_correction")}</button>
    </form>
  );
}

function BanFields({ typed, reader }: Props): VNode {
  const t = translator(SUPPORT, reader);
  return (
    <>
      <input type="hidden" name="act" value="ban" />
      <div class="admin-filters">
        <Field
          label={t("length")}
          name="length"
          inputMode="numeric"
          value={typed?.length ?? t.number(1)}
          maxLength={4}
          required
        />
        <Select
          label={t("unit")}
          name="unit"
          chosen={typed?.unit ?? "days"}
          options={BAN_UNITS.map((unit) => [unit, t(unit)])}
        />
      </div>
      <p class="muted">{t("ban_hint")}</p>
      <Reason label={t("reason_shown")} typed={typed} />
      <button type="submit" class="button danger">{t("ban_player")}</button>
    </>
  );
}

/** Bans a player, or ends the ban that they have. */
export function BanForm(props: Props & { ban: Ban | null; timeZone: string }): VNode {
  const { ban, timeZone, typed, problem, reader } = props;
  const t = translator(SUPPORT, reader);
  return (
    <form class="panel stack" id="ban" method="post" action="#ban">
      <h2>{t("ban")}</h2>
      <Problem message={problem} />
      {!ban ? <BanFields {...props} /> : (
        <>
          <p>
            <b>{t("banned_until", { date: exactlyWhen(ban.until, timeZone, reader) })}</b>
            <br />
            <bdi>{ban.reason}</bdi>
          </p>
          {ban.appeal && (
            <div class="panel">
              <h3>{t("appeal")}: {t(`appeal_${ban.appeal.state}`)}</h3>
              <p dir="auto">{ban.appeal.text}</p>
            </div>
          )}
          <Reason label={t("verdict_reason")} typed={typed} />
          {/* Enter in the box must not pick a verdict. */}
          <button type="submit" disabled hidden />
          <div class="row">
            <button type="submit" class="button primary" name="act" value="lift">
              {t("lift")}
            </button>
            {ban.appeal?.state === "open" && (
              <button type="submit" class="button" name="act" value="uphold">{t("uphold")}</button>
            )}
          </div>
        </>
      )}
    </form>
  );
}
