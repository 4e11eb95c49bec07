// What a sensitive change asks of an account's owner: the password or, with none, a fresh sign-in.
import type { VNode } from "preact";
import { FAMILY } from "@/content/i18n/family.ts";
import { PROFILE } from "@/content/i18n/profile.ts";
import { TELEGRAM } from "@/content/i18n/telegram.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import type { Proof } from "@/lib/web/account.ts";
import { CurrentPassword, Tick } from "./fields.tsx";
import { FoldedForm, type FoldProps, GoogleButton } from "./parts.tsx";

interface Props {
  reader: Reader;
  proof: Proof;
  /** The code of what the form was refused for. */
  fault?: string;
}

/** Inside a form that needs the owner. */
export function OwnerPassword({ proof, ...props }: Props): VNode | null {
  return proof.hasPassword ? <CurrentPassword {...props} /> : null;
}

/** Beside such a form, for an account that has no password. */
export function OwnerSignIn({ reader, proof }: Props): VNode | null {
  if (proof.hasPassword || proof.isFresh) return null;
  if (proof.isOnChildDevice) {
    return <p class="panel">{translator(FAMILY, reader)("prove_elsewhere")}</p>;
  }
  if (!proof.providers.includes("google")) {
    return <p class="panel">{translator(TELEGRAM, reader)("prove")}</p>;
  }
  return (
    <div class="panel stack">
      <p>{translator(PROFILE, reader)("prove")}</p>
      <GoogleButton reader={reader} action={proof.googlePath} />
    </div>
  );
}

interface DeletionProps extends Props, Pick<FoldProps, "act" | "title" | "lead" | "problem"> {
  /** The words beside the tick. */
  sure: string;
  isSure?: boolean;
}

/** For what cannot be undone: it takes the owner and a tick. */
export function DeletionForm(
  { reader, proof, fault, sure, isSure, ...fold }: DeletionProps,
): VNode {
  return (
    <>
      <OwnerSignIn reader={reader} proof={proof} />
      <FoldedForm {...fold} art="wastebasket" button={fold.title} isDangerous>
        <OwnerPassword reader={reader} proof={proof} fault={fault} />
        <Tick name="sure" label={sure} checked={isSure} required />
      </FoldedForm>
    </>
  );
}
