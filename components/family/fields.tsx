import type { VNode } from "preact";
import { BirthMonth, Hinted } from "@/components/account/fields.tsx";
import { Art } from "@/components/ui/art.tsx";
import { Field } from "@/components/ui/form.tsx";
import { FAMILY } from "@/content/i18n/family.ts";
import { DASHBOARD } from "@/content/i18n/family_dashboard.ts";
import { AVATARS, BAND_AGES } from "@/lib/family/child.ts";
import type { TypedChild } from "@/lib/family/details.ts";
import { PIN_LENGTH } from "@/lib/family/limits.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";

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

export function NewPin(
  { reader, fault = "", value, isFirst }: Props & { value?: string; isFirst?: boolean },
): VNode {
  const t = translator(FAMILY, reader);
  return (
    <Hinted
      {...DIGITS}
      name="pin"
      label={t(isFirst ? "pin" : "new_pin")}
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
