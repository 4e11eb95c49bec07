import { page } from "fresh";
import { Done } from "@/components/account/parts.tsx";
import {
  GuestCard,
  LatestRounds,
  Manage,
  ProfileCard,
  RecordTiles,
} from "@/components/account/profile.tsx";
import { Badges } from "@/components/ranking/badges.tsx";
import { RankCard } from "@/components/ranking/rank_card.tsx";
import { Page } from "@/components/ui/page.tsx";
import { ACCOUNT } from "@/content/i18n/account.ts";
import { CONDUCT } from "@/content/i18n/conduct.ts";
import { soloRecordsOf } from "@/lib/accounts/records.ts";
import { badgesOf } from "@/lib/badges/badges.ts";
import { historyOf } from "@/lib/board/history.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { balancesOf } from "@/lib/ledger/ledger.ts";
import { profileOf } from "@/lib/players/profile.ts";
import { can, roleOf } from "@/lib/staff/roles.ts";
import { define, dress } from "@/lib/web/define.ts";

const ROUNDS_SHOWN = 3;

export const handler = define.handlers({
  async GET(ctx) {
    const { services: { kv }, playerId, device, reader } = ctx.state;
    const [profile, role, balances, records, badges, history] = await Promise.all([
      device && profileOf(kv, playerId),
      device && roleOf(kv, playerId),
      balancesOf(kv, playerId, ["competition", "answers", "achievement", "cups"]),
      soloRecordsOf(kv, playerId),
      badgesOf(kv, playerId),
      historyOf(kv, playerId),
    ]);
    dress(ctx, translator(ACCOUNT, reader)("account"), "account");
    const isStaff = can(role, "enter_admin");
    const rounds = history.rounds.slice(0, ROUNDS_SHOWN);
    return page({ profile, isStaff, balances, records, badges, rounds });
  },
});

export default define.page<typeof handler>(({ data, state: { reader, services }, url }) => {
  const { profile, isStaff, balances, records, badges, rounds } = data;
  return (
    <Page reader={reader} url={url}>
      <Done reader={reader} url={url} />
      {profile?.isNameReset && (
        <p class="problem" role="status">
          {translator(CONDUCT, reader)("name_was_reset")}{" "}
          <a class="link" href="/account/security">{translator(CONDUCT, reader)("choose_name")}</a>
        </p>
      )}
      {profile ? <ProfileCard profile={profile} reader={reader} /> : <GuestCard reader={reader} />}
      {url.searchParams.get("done") === "made" && (
        <a class="button primary big" href="/">{translator(ACCOUNT, reader)("to_games")}</a>
      )}
      <RecordTiles records={{ ...records, ...balances }} reader={reader} />
      <div class="columns">
        {profile && (
          <Manage isStaff={isStaff} hasTelegram={services.telegram !== null} reader={reader} />
        )}

        <div class="stack">
          <RankCard {...balances} reader={reader} />
          <Badges badges={badges} reader={reader} />
          <LatestRounds rounds={rounds} now={services.clock.now()} reader={reader} />
        </div>
      </div>
    </Page>
  );
});
