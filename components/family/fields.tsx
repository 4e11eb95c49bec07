import type { VNode } from "preact";
import { BirthMonth, CurrentPassword, Hinted } from "@/components/account/fields.tsx";
import { ProveOwner } from "@/components/account/parts.tsx";
import { Art } from "@/components/ui/art.tsx";
import { Field } from "@/components/ui/form.tsx";
import { FAMILY } from "@/content/i18n/family.ts";
import { DASHBOARD } from "@/content/i18n/family_dashboard.ts";
import type { WaysIn } from "@/lib/accounts/credentials.ts";
import { AVATARS, BAND_AGES } from "@/lib/family/child.ts";
import type { TypedChild } from "@/lib/family/details.ts";
import { PIN_LENGTH } from "@/lib/family/limits.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { withNext } from "@/lib/web/account.ts";

interface Props {
  reader: Reader;
  /** The code of what the form was refused for. */
  fault?: string;
}

const DIGITS = { class: "input code", dir: "ltr", inputMode: "numeric", required: true } as const;
// Masked by style, since a browser would offer to remember a password field for the child.
const PIN = { ...DIGITS, class: "input code masked", name: "pin" } as const;

export function PinField({ reader, fault }: Props): VNode {
  const label = translator(FAMILY, reader)("pin");
  return <Field {...PIN} label={label} aria-invalid={fault === "wrong_pin"} />;
}

export function NewPin({ reader, fault = "", value }: Props & { value?: string }): VNode {
  const t = translator(FAMILY, reader);
  return (
    <Hinted
      {...DIGITS}
      name="pin"
      label={t("new_pin")}
      hint={t("pin_hint", PIN_LENGTH)}
      value={value}
      aria-invalid={fault.startsWith("bad_pin")}
    />
  );
}

export function CodeField({ reader, fault, value }: Props & { value: string }): VNode {
  const label = translator(FAMILY, reader)("code");
  return <Field {...DIGITS} name="code" label={label} value={value} aria-invalid={!!fault} />;
}

interface TickProps {
  name: string;
  label: string;
  hint?: string;
  checked?: boolean;
  required?: boolean;
}

export function Tick({ label, hint, ...input }: TickProps): VNode {
  return (
    <label class="tick option-tick">
      <input type="checkbox" value="yes" {...input} />
      <span>
        {label}
        {hint && <small class="muted">{hint}</small>}
      </span>
    </label>
  );
}

/** How an account's owner can prove themselves now. */
export interface Proof extends WaysIn {
  isFresh: boolean;
  /** Such a device cannot reach Google or Telegram. */
  isOnChildDevice: boolean;
}

/** Inside a form that needs the owner. */
export function OwnerPassword({ proof, ...props }: Props & { proof: Proof }): VNode | null {
  return proof.hasPassword ? <CurrentPassword {...props} /> : null;
}

/** Beside such a form, for an account that has no password. */
export function OwnerSignIn(
  { reader, proof, url }: { reader: Reader; proof: Proof; url: URL },
): VNode | null {
  if (proof.hasPassword || proof.isFresh) return null;
  if (proof.isOnChildDevice) {
    return <p class="panel">{translator(FAMILY, reader)("prove_elsewhere")}</p>;
  }
  const action = withNext("/account/google", url.pathname);
  return <ProveOwner ways={proof} reader={reader} action={action} />;
}

export function ChildFields(
  { reader, fault = "", typed, now }: Props & { typed: TypedChild; now: number },
): VNode {
  const t = translator(DASHBOARD, reader);
  return (
    <>
      <Hinted
        name="nickname"
        label={t("nickname")}
        hint={t("nickname_hint")}
        value={typed.nickname}
        aria-invalid={fault.includes("nickname")}
        required
      />
      <BirthMonth
        reader={reader}
        typed={typed}
        fault={fault.startsWith("bad_child") ? "bad_birth_month" : undefined}
        now={now}
        of={{ legend: t("born"), hint: t("born_hint"), years: BAND_AGES.juniors.to + 3 }}
      />
      <fieldset class="choices">
        <legend class="label">{t("avatar")}</legend>
        <div class="avatars">
          {AVATARS.map((avatar) => (
            <label key={avatar} class="choice">
              <input type="radio" name="avatar" value={avatar} checked={avatar === typed.avatar} />
              <span>
                <Art name={avatar} alt={t(avatar)} />
              </span>
            </label>
          ))}
        </div>
      </fieldset>
    </>
  );
}
