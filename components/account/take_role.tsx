import type { VNode } from "preact";
import { ACCOUNT } from "@/content/i18n/account.ts";
import { STAFF } from "@/content/i18n/staff.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { withNext } from "@/lib/web/account.ts";

interface Props {
  /** The button's words; `null` for a guest, who needs an account first. */
  accept: string | null;
  /** The link that was opened, to come back to. */
  path: string;
  reader: Reader;
}

/** The step that a link to a staff role asks for. */
export function TakeRole({ accept, path, reader }: Props): VNode {
  const account = translator(ACCOUNT, reader);
  return accept
    ? (
      <form method="post">
        <button type="submit" class="button primary big">{accept}</button>
      </form>
    )
    : (
      <>
        <p class="muted">{translator(STAFF, reader)("own_needs_account")}</p>
        <a class="button primary big" href={withNext("/account/new", path)}>{account("create")}</a>
        <a class="button" href={withNext("/account/sign-in", path)}>{account("have_account")}</a>
      </>
    );
}
