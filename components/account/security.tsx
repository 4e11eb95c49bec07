import type { VNode } from "preact";
import { ACCOUNT } from "@/content/i18n/account.ts";
import { PROFILE } from "@/content/i18n/profile.ts";
import type { WaysIn } from "@/lib/accounts/credentials.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { CurrentPassword, NewName, NewPassword } from "./fields.tsx";
import { FoldedForm } from "./parts.tsx";

interface Props {
  reader: Reader;
  name: string;
  ways: WaysIn;
  offersGoogle: boolean;
  /** The form that came back refused. */
  sent?: { act: string; name: string; password: string; fault: string; problem?: string };
}

export function SecurityForms({ reader, name, ways, offersGoogle, sent }: Props): VNode {
  const t = translator(PROFILE, reader);
  const sentTo = (act: string): Props["sent"] => sent?.act === act ? sent : undefined;
  const form = (act: string): { act: string; problem?: string } => ({
    act,
    problem: sentTo(act)?.problem,
  });
  const proof = (act: string): VNode | null =>
    ways.hasPassword ? <CurrentPassword reader={reader} fault={sentTo(act)?.fault} /> : null;
  const password = t(ways.hasPassword ? "change_password" : "set_password");
  const google = ways.providers.includes("google") ? "unlink" : "link";
  return (
    <>
      <FoldedForm
        {...form("rename")}
        art="label"
        title={t("rename")}
        lead={name}
        button={t("rename")}
      >
        <NewName
          reader={reader}
          value={sentTo("rename")?.name ?? name}
          fault={sentTo("rename")?.fault}
        />
      </FoldedForm>
      <FoldedForm
        {...form("password")}
        art="locked"
        title={password}
        lead={t("password_is")}
        button={password}
      >
        {/* Tells a password manager whose password this is. */}
        <input hidden autocomplete="username" value={name} />
        {proof("password")}
        <NewPassword
          reader={reader}
          value={sentTo("password")?.password}
          fault={sentTo("password")?.fault}
        />
      </FoldedForm>
      {ways.hasPassword && (
        <FoldedForm
          {...form("code")}
          art="old-key"
          title={translator(ACCOUNT, reader)("code")}
          lead={t("renew_code_is")}
          button={t("renew_code")}
        >
          {proof("code")}
        </FoldedForm>
      )}
      {(offersGoogle || google === "unlink") && (
        <FoldedForm
          {...form(google)}
          art="link"
          title="Google"
          lead={t(`${google}_is`)}
          button={t(google)}
        >
          {proof(google)}
        </FoldedForm>
      )}
    </>
  );
}
