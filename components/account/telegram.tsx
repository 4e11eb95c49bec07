import type { VNode } from "preact";
import { Fact, Heading } from "@/components/ui/page.tsx";
import { TELEGRAM } from "@/content/i18n/telegram.ts";
import type { WaysIn } from "@/lib/accounts/credentials.ts";
import { isTelegramOnly } from "@/lib/accounts/telegram_link.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import type { Profile } from "@/lib/players/profile.ts";
import type { AccountForm } from "@/lib/web/account.ts";
import { BirthMonth, CurrentPassword, KnownName, KnownPassword, Tick } from "./fields.tsx";
import { FoldedForm } from "./parts.tsx";

interface Props {
  reader: Reader;
  profile: Profile;
  ways: WaysIn;
  botName: string | null;
  now: number;
  typed: AccountForm;
  fault?: string;
  problem?: string;
}

export function TelegramForms(props: Props): VNode {
  const { reader, profile, ways, botName, now, typed, fault } = props;
  const t = translator(TELEGRAM, reader);
  const isLinked = ways.providers.includes("telegram");
  const form = (act: "birth" | "link" | "unlink") => ({
    act,
    title: t(act),
    lead: t(`${act}_is`),
    problem: typed.act === act ? props.problem : undefined,
  });
  const help = isLinked ? "silent" : "how";
  return (
    <>
      <Heading
        art="speech-balloon"
        title={t("telegram")}
        lead={t(isLinked ? "linked" : "unlinked")}
      />
      {!profile.birthMonth && (
        <FoldedForm {...form("birth")} art="trophy" button={t("save")}>
          <BirthMonth reader={reader} typed={typed} fault={fault} now={now} />
        </FoldedForm>
      )}
      {isTelegramOnly(ways) && (
        <FoldedForm {...form("link")} art="link" button={t("link_do")}>
          <KnownName reader={reader} value={typed.name} />
          <KnownPassword reader={reader} />
          <Tick
            name="sure"
            label={t("link_sure", { name: profile.name })}
            checked={typed.sure}
            required
          />
        </FoldedForm>
      )}
      {isLinked && !isTelegramOnly(ways) && (
        <FoldedForm {...form("unlink")} art="link" button={t("unlink")}>
          {ways.hasPassword && <CurrentPassword reader={reader} fault={fault} />}
        </FoldedForm>
      )}
      <div class="panel stack">
        <Fact art="bell" name={t(help)}>{t(`${help}_is`)}</Fact>
        {botName && <a class="button" href={`https://t.me/${botName}?start=home`}>{t("to_bot")}</a>}
      </div>
    </>
  );
}
