import type { ComponentChildren, VNode } from "preact";
import { Notice, Problem } from "@/components/ui/form.tsx";
import { Empty, Fact } from "@/components/ui/page.tsx";
import { ACCOUNT } from "@/content/i18n/account.ts";
import { FAMILY } from "@/content/i18n/family.ts";
import { PROFILE } from "@/content/i18n/profile.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";

interface Props {
  reader: Reader;
}

/** Says what `?done=` names. */
export function Done({ reader, url }: Props & { url: URL }): VNode | null {
  const t = translator(PROFILE, reader);
  const key = `done_${url.searchParams.get("done")}`;
  return t.has(key) ? <Notice>{t(key as keyof typeof PROFILE)}</Notice> : null;
}

export function BackToAccount({ reader }: Props): VNode {
  return <a class="button" href="/account">{translator(PROFILE, reader)("back")}</a>;
}

export function GoogleButton({ reader, action }: Props & { action: string }): VNode {
  return (
    <form class="stack" method="post" action={action}>
      <button type="submit" class="button big google">
        {translator(ACCOUNT, reader)("with_google")}
      </button>
    </form>
  );
}

export function Or({ reader }: Props): VNode {
  return <p class="or muted">{translator(ACCOUNT, reader)("or")}</p>;
}

/** What signing in does with the progress that this device's guest has. */
export function GuestProgress({ reader, href }: Props & { href: string }): VNode {
  const t = translator(ACCOUNT, reader);
  return (
    <div class="panel stack guest-progress">
      <Fact art="backpack" name={t("apart")}>{t("apart_is")}</Fact>
      <a class="button" href={href}>{t("keep_instead")}</a>
    </div>
  );
}

export function TooYoung({ reader, message }: Props & { message?: string }): VNode {
  const t = translator(ACCOUNT, reader);
  return (
    <Empty art="balloon">
      <h1>{t("not_yet")}</h1>
      <p role="status">{message}</p>
      <a class="button primary big" href="/">{t("to_games")}</a>
      <a class="button" href="/kids">{translator(FAMILY, reader)("worlds")}</a>
    </Empty>
  );
}

export function RecoveryCode(
  { reader, code, next }: Props & { code: string; next: string },
): VNode {
  const t = translator(ACCOUNT, reader);
  const file = `data:text/plain;charset=utf-8,${encodeURIComponent(`${t("code")}\n${code}\n`)}`;
  return (
    <Empty art="old-key">
      <h1>{t("keep_code")}</h1>
      <p>{t("keep_code_is")}</p>
      <p class="code recovery-code" translate={false}>{code}</p>
      <a class="button" href={file} download="lamma-recovery-code.txt">{t("code_as_file")}</a>
      <a class="button primary big" href={next}>{t("code_saved")}</a>
    </Empty>
  );
}

export interface FoldProps {
  act: string;
  art: string;
  title: string;
  lead: string;
  button: string;
  /** Opens it, since its form came back refused. */
  problem?: string;
  isDangerous?: boolean;
  children?: ComponentChildren;
}

/** One of several forms on a page, closed until it is wanted. */
export function FoldedForm(props: FoldProps): VNode {
  const { act, art, title, lead, button, problem, isDangerous, children } = props;
  return (
    <details class="panel folded" id={act} open={Boolean(problem)}>
      <summary>
        <Fact art={art} name={title}>{lead}</Fact>
      </summary>
      <form class="stack" method="post" action={`?#${act}`}>
        <Problem message={problem} />
        {children}
        <button
          type="submit"
          name="act"
          value={act}
          class={`button ${isDangerous ? "danger" : "primary"}`}
        >
          {button}
        </button>
      </form>
    </details>
  );
}
