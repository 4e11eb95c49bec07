import type { VNode } from "preact";
import { verdict } from "@/components/board/result.tsx";
import { LOOKS } from "@/components/solo/looks.ts";
import { Art, hueStyle } from "@/components/ui/art.tsx";
import { Fact } from "@/components/ui/page.tsx";
import { ACCOUNT } from "@/content/i18n/account.ts";
import { BOARD_PAGES } from "@/content/i18n/board_pages.ts";
import { PROFILE } from "@/content/i18n/profile.ts";
import { TELEGRAM } from "@/content/i18n/telegram.ts";
import type { SoloRecords } from "@/lib/accounts/records.ts";
import type { PastRound } from "@/lib/board/history.ts";
import { monthAndYear, whenWas } from "@/lib/i18n/dates.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import type { Profile } from "@/lib/players/profile.ts";
import { hash32 } from "@/lib/text/hash.ts";

const FACES = ["fox", "lion", "owl", "panda", "tiger-face", "camel", "dolphin", "parrot"];
const REASONS = [
  ["why_keep", "gem-stone"],
  ["why_devices", "mobile-phone"],
  ["why_private", "shield"],
] as const;
const RECORDS = [
  ["stages", "/adventure", LOOKS.adventure.art],
  ["stars", "/adventure", "star"],
  ["bestRun", "/survival", LOOKS.survival.art],
  ["bestStreak", "/daily", LOOKS.daily.art],
  ["achievement", "/adventure", "sports-medal"],
  ["cups", "/duels", "trophy"],
] as const;
const SECTIONS = [
  ["/account/security", "security", "old-key"],
  ["/account/devices", "devices", "mobile-phone"],
  ["/family", "family", "teddy-bear"],
  ["/account/data", "data", "card-file-box"],
  ["/admin", "admin", "crown"],
] as const;

export function GuestCard({ reader }: { reader: Reader }): VNode {
  const t = translator(ACCOUNT, reader);
  return (
    <section class="hued invitation" style={hueStyle(260)}>
      <div class="stack">
        <div>
          <h1>{t("guest")}</h1>
          <p>{t("guest_lead")}</p>
        </div>
        <div class="row">
          <a class="button primary big" href="/account/new">{t("create")}</a>
          <a class="button big" href="/account/sign-in">{t("sign_in")}</a>
        </div>
      </div>
      <div class="stack">
        {REASONS.map(([key, art]) => <Fact key={key} art={art} name={t(key)}>{t(`${key}_is`)}
        </Fact>)}
      </div>
    </section>
  );
}

export function ProfileCard({ profile, reader }: { profile: Profile; reader: Reader }): VNode {
  const face = FACES[hash32(String(profile.createdAt)) % FACES.length] ?? "fox";
  const month = monthAndYear(profile.createdAt, reader);
  return (
    <section class="banner hued profile" style={hueStyle(260)}>
      <Art name={face} />
      <div class="grow">
        <h1>
          <bdi>{profile.name}</bdi>
        </h1>
        <p>{translator(PROFILE, reader)("since", { month })}</p>
      </div>
    </section>
  );
}

export function RecordTiles(
  { records, reader }: {
    records: SoloRecords & Record<"achievement" | "cups", number>;
    reader: Reader;
  },
): VNode {
  const t = translator(PROFILE, reader);
  return (
    <div class="records">
      {RECORDS.map(([key, path, art]) => (
        <a key={key} class="panel plain" href={path} data-record={key}>
          <Art name={art} />
          <b>{t.number(records[key])}</b>
          <span class="muted">{t(`record_${key}`)}</span>
        </a>
      ))}
    </div>
  );
}

export function LatestRounds(
  { rounds, now, reader }: { rounds: PastRound[]; now: number; reader: Reader },
): VNode {
  const t = translator(PROFILE, reader);
  const board = translator(BOARD_PAGES, reader);
  return (
    <section class="panel stack">
      <h2>{t("history")}</h2>
      {rounds.length === 0 && <p class="muted">{t("history_empty")}</p>}
      {rounds.map((round) => (
        <a key={round.id} class="plain" href={`/board/results/${round.id}`}>
          <Fact art="trophy" name={verdict({ result: round, t: board })}>
            {whenWas(round.finishedAt, now, reader)}
          </Fact>
        </a>
      ))}
      {rounds.length === 0
        ? <a class="button" href="/board">{t("new_round")}</a>
        : <a class="button" href="/board/history">{t("all_rounds")}</a>}
    </section>
  );
}

export function Manage(
  { isStaff, hasTelegram, reader }: { isStaff: boolean; hasTelegram: boolean; reader: Reader },
): VNode {
  const t = translator(PROFILE, reader);
  return (
    <section class="panel stack manage">
      <h2>{t("manage")}</h2>
      {SECTIONS.filter(([, key]) => isStaff || key !== "admin").map(([path, key, art]) => (
        <a key={key} class="button" href={path}>
          <Art name={art} />
          {t(key)}
        </a>
      ))}
      {hasTelegram && (
        <a class="button" href="/account/telegram">
          <Art name="speech-balloon" />
          {translator(TELEGRAM, reader)("telegram")}
        </a>
      )}
      <form class="stack" method="post" action="/account/sign-out">
        <button type="submit" class="button">
          <Art name="door" />
          {t("sign_out")}
        </button>
      </form>
    </section>
  );
}
