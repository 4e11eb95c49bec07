import type { Trio } from "@/lib/i18n/lang.ts";
import type { Draft } from "./draft.ts";
import { contemporaries, type Edition, editionReader, teamNamer } from "./football.ts";
import { same, say } from "./phrase.ts";
import { nearest } from "./rivals.ts";
import { indexBy, readTable, type Row } from "./table.ts";
import { ask, type Template } from "./template.ts";

const ROUNDS: { id: string; name: Trio; harderBy: number }[] = [
  { id: "group", name: ["دور المجموعات", "the group stage", "مرحلهٔ گروهی"], harderBy: 5 },
  { id: "last16", name: ["دور الستة عشر", "the round of 16", "یک‌هشتم نهایی"], harderBy: 4.5 },
  { id: "quarter", name: ["ربع النهائي", "the quarter-finals", "یک‌چهارم نهایی"], harderBy: 3.5 },
  { id: "semi", name: ["نصف النهائي", "the semi-finals", "نیمه‌نهایی"], harderBy: 2.5 },
];
const FINAL: Trio = ["المباراة النهائية", "the final", "فینال"];

const RESULT: Trio = [
  "فاز منتخب {winner} على {loser} {how}.",
  "{winner} beat {loser} {how}.",
  "{winner} {how} {loser} را شکست داد.",
];
const WHO_WON: Template = {
  id: "match-winner",
  text: [
    "أي منتخب هزم {loser} {how} في {round} من {edition}؟",
    "Who beat {loser} {how} in {round} of {edition}?",
    "کدام تیم در {round} {edition} {how} {loser} را شکست داد؟",
  ],
  explanation: RESULT,
};
const WHO_LOST: Template = {
  id: "match-loser",
  text: [
    "على من فاز منتخب {winner} {how} في {round} من {edition}؟",
    "Whom did {winner} beat {how} in {round} of {edition}?",
    "{winner} در {round} {edition} {how} کدام تیم را شکست داد؟",
  ],
  explanation: RESULT,
};
const SCORE: Template = {
  id: "match-score",
  text: [
    "بأي نتيجة فاز منتخب {winner} على {loser} في {round} من {edition}؟",
    "By what score did {winner} beat {loser} in {round} of {edition}?",
    "{winner} در {round} {edition} با چه نتیجه‌ای {loser} را برد؟",
  ],
  explanation: RESULT,
};
const RUNNER_UP: Template = {
  id: "cup-runner-up",
  text: [
    "أي منتخب حلّ وصيفًا لمنتخب {winner} في {edition}؟",
    "Who were runners-up to {winner} at {edition}?",
    "در {edition} که {winner} قهرمان شد، کدام تیم دوم شد؟",
  ],
  explanation: [
    "حلّ منتخب {answer} ثانيًا في {edition}.",
    "{answer} finished second at {edition}.",
    "{answer} نایب‌قهرمان {edition} شد.",
  ],
};

const SCORES = "1-0 2-0 2-1 3-0 3-1 3-2 4-0 4-1 4-2 4-3 5-0 5-1 5-2 6-0 6-1 7-0 7-1 8-0".split(" ");

/** A result past this level is asked once only, and never for its score. */
const WELL_KNOWN_UP_TO = 8.5;

function how(score: string): Trio {
  if (score === "penalties") return ["بركلات الترجيح", "on penalties", "در ضربات پنالتی"];
  return say(["بنتيجة {score}", "{score}", "با نتیجهٔ {score}"], { score });
}

function scoresLike(score: string): Trio[] {
  const goals = (text: string, side: number): number => Number(text.split("-")[side]);
  const apart = (other: string): number =>
    Math.abs(goals(other, 0) - goals(score, 0)) + Math.abs(goals(other, 1) - goals(score, 1));
  return nearest(SCORES, 7, apart).map(same);
}

interface Context {
  editionOf(row: Row): Edition;
  teamName(code: string, year: number): Trio;
  /** Teams of the time, other than those who played. */
  bystanders(edition: Edition, players: string[]): Trio[];
}

function matchDrafts(rows: Row[], { editionOf, teamName, bystanders }: Context): Draft[] {
  const roundOf = indexBy(ROUNDS, ({ id }) => id);
  return rows.flatMap((row) => {
    const edition = editionOf(row);
    const round = roundOf(row.text("round"));
    const codes = [row.text("winner"), row.text("loser")];
    const winner = teamName(row.text("winner"), edition.year);
    const loser = teamName(row.text("loser"), edition.year);
    const score = row.text("score");
    // Only a famous match has a level of its own.
    const isFamous = row.text("level") !== "";
    const level = isFamous ? row.number("level") : edition.level + round.harderBy;
    const key = `${edition.key}:${codes.join("-")}`;
    const common = {
      key,
      fact: `match:${key}`,
      level,
      values: { winner, loser, how: how(score), round: round.name, edition: edition.name },
      rivals: bystanders(edition, codes),
    };
    const drafts = [ask(WHO_WON, { ...common, answer: winner })];
    if (level <= WELL_KNOWN_UP_TO) drafts.push(ask(WHO_LOST, { ...common, answer: loser }));
    if (isFamous && level <= WELL_KNOWN_UP_TO && score !== "penalties") {
      const rivals = scoresLike(score);
      drafts.push(ask(SCORE, { ...common, level: level + 1, answer: same(score), rivals }));
    }
    return drafts;
  });
}

function finalDrafts(rows: Row[], { editionOf, teamName, bystanders }: Context): Draft[] {
  return rows.filter((row) => row.text("runner_up") !== "").flatMap((row) => {
    const edition = editionOf(row);
    const { key, level, year } = edition;
    const winner = teamName(row.text("winner"), year);
    const loser = teamName(row.text("runner_up"), year);
    // A league, or a final that was replayed, has no score in the table.
    const score = row.text("score");
    const common = {
      key,
      fact: `final:${key}`,
      values: { winner, loser, how: how(score), round: FINAL, edition: edition.name },
    };
    const rivals = bystanders(edition, [row.text("winner"), row.text("runner_up")]);
    const second = ask(RUNNER_UP, { ...common, level: level + 1, answer: loser, rivals });
    if (!score.includes("-") || level > WELL_KNOWN_UP_TO) return [second];
    const scored = { ...common, level: level + 2, answer: same(score), rivals: scoresLike(score) };
    return [second, ask(SCORE, scored)];
  });
}

export function matches(): Draft[] {
  const [games, finals] = [readTable("matches"), readTable("tournaments")];
  const teamName = teamNamer();
  const contextOf = (teamsNear: (edition: Edition) => string[]): Context => ({
    editionOf: editionReader(),
    teamName,
    bystanders: (edition, players) =>
      teamsNear(edition).filter((code) => !players.includes(code))
        .map((code) => teamName(code, edition.year)),
  });
  // Read from the end, an edition's rows give its last eight before its group stage.
  const lateRoundsFirst = games.toReversed();
  return [
    ...matchDrafts(games, contextOf(contemporaries(lateRoundsFirst, ["winner", "loser"]))),
    ...finalDrafts(finals, contextOf(contemporaries(finals, ["winner", "runner_up"]))),
  ];
}
