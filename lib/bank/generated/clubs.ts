import type { Trio } from "@/lib/i18n/lang.ts";
import type { Draft } from "./draft.ts";
import { fadedLevel, teamNamer } from "./football.ts";
import { distinct, nearest } from "./rivals.ts";
import { indexBy, readTable, type Row } from "./table.ts";
import { ask, type Template } from "./template.ts";

const COUNTRY_OF: Template = {
  id: "country-of-club",
  text: [
    "من أي بلد نادي {club} لكرة القدم؟",
    "Which country is the football club {club} from?",
    "باشگاه فوتبال {club} از کدام کشور است؟",
  ],
  explanation: [
    "{club} من أندية {answer}.",
    "{club} play their league football in {answer}.",
    "{club} از باشگاه‌های {answer} است.",
  ],
};
// Worded to stay true of a ground that its club has left.
const CLUB_OF_GROUND: Template = {
  id: "club-of-ground",
  text: [
    "أي نادٍ اشتهر ملعب «{ground}» بأنه معقله؟",
    "Which club made {ground} famous as its home ground?",
    "ورزشگاه «{ground}» به خانهٔ کدام باشگاه شهرت یافته است؟",
  ],
  explanation: [
    "ارتبط «{ground}» باسم {answer} في {country}.",
    "{ground} is bound up with {answer}, of {country}.",
    "نام «{ground}» با {answer} در {country} گره خورده است.",
  ],
};
const FINAL: Trio = [
  "فاز {winner} على {loser} في نهائي {year}.",
  "{winner} beat {loser} in the {year} final.",
  "{winner} در فینال {year} {loser} را شکست داد.",
];
const EUROPEAN_WINNER: Template = {
  id: "european-cup-winner",
  text: [
    "أي نادٍ رفع كأس {cup} عام {year}؟",
    "Which club won the {cup} final of {year}?",
    "کدام باشگاه در سال {year} قهرمان {cup} شد؟",
  ],
  explanation: FINAL,
};
const EUROPEAN_LOSER: Template = {
  id: "european-cup-runner-up",
  text: [
    "أي نادٍ خسر أمام {winner} في نهائي {cup} عام {year}؟",
    "Which club lost to {winner} in the {cup} final of {year}?",
    "کدام باشگاه در فینال {cup} سال {year} به {winner} باخت؟",
  ],
  explanation: FINAL,
};

const FIRST_CHAMPIONS_LEAGUE = 1993;
const EUROPEAN_CUP: Trio = ["أبطال أوروبا", "European Cup", "جام باشگاه‌های اروپا"];
const CHAMPIONS_LEAGUE: Trio = ["دوري أبطال أوروبا", "Champions League", "لیگ قهرمانان اروپا"];
/** Any year in which the countries have today's names. */
const TODAY = 2025;

function clubDrafts(clubs: Row[]): Draft[] {
  const teamName = teamNamer();
  // The table runs region by region, so its order tells which countries are alike.
  const countries = [...new Set(clubs.map((row) => row.text("country")))];
  return clubs.flatMap((row, index) => {
    const [key, code] = [row.text("id"), row.text("country")];
    const country = teamName(code, TODAY);
    const place = countries.indexOf(code);
    const values = { club: row.trio(), ground: row.trio("ground"), country };
    const drafts: Draft[] = [];
    if (row.text("level") !== "") {
      const close = nearest(countries, 6, (other) => Math.abs(countries.indexOf(other) - place));
      const rivals = close.map((other) => teamName(other, TODAY));
      const level = row.number("level");
      drafts.push(ask(COUNTRY_OF, { key, level, values, answer: country, rivals }));
    }
    if (row.text("ground_level") !== "") {
      const close = nearest(
        [...clubs.entries()],
        6,
        ([at, other]) => Math.abs(at - index) + (other.text("country") === code ? 0 : 20),
      );
      const rivals = close.map(([, other]) => other.trio());
      const level = row.number("ground_level");
      drafts.push(ask(CLUB_OF_GROUND, { key, level, values, answer: row.trio(), rivals }));
    }
    return drafts;
  });
}

function europeanDrafts(clubs: Row[]): Draft[] {
  const clubOf = indexBy(clubs, (row) => row.text("id"));
  const finals = readTable("european_cup").map((row) => ({
    year: row.number("year"),
    winner: clubOf(row.text("winner")).trio(),
    loser: clubOf(row.text("runner_up")).trio(),
  }));
  return finals.flatMap((final) => {
    const { year, winner, loser } = final;
    const finalists = nearest(finals, 9, (other) => Math.abs(other.year - year))
      .flatMap((other) => [other.winner, other.loser]);
    const rivals = distinct(finalists, (name) => name).slice(0, 7);
    const cup = year < FIRST_CHAMPIONS_LEAGUE ? EUROPEAN_CUP : CHAMPIONS_LEAGUE;
    const level = fadedLevel(2, year) + 0.5;
    const common = { key: String(year), fact: `european-cup:${year}`, values: { ...final, cup } };
    return [
      ask(EUROPEAN_WINNER, { ...common, level, answer: winner, rivals }),
      ask(EUROPEAN_LOSER, {
        ...common,
        level: level + 1,
        answer: loser,
        rivals: rivals.filter((name) => name[0] !== winner[0]),
      }),
    ];
  });
}

export function clubs(): Draft[] {
  const rows = readTable("clubs");
  return [...clubDrafts(rows), ...europeanDrafts(rows)];
}
