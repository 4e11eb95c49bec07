import { hash32 } from "@/lib/text/hash.ts";
import { type Country, countryFinder, peersOf, readCountries } from "./countries.ts";
import type { Draft } from "./draft.ts";
import { listOf, same } from "./phrase.ts";
import { namesOf, nearest, numbersAround } from "./rivals.ts";
import { readTable } from "./table.ts";
import { ask, type Template } from "./template.ts";

interface Land extends Country {
  neighbours: string[];
  /** Borders that are disputed, overseas or a few steps long: never asked, never contradicted. */
  doubtful: string[];
}

const PAIRS_FOR_AN_ANSWER = 3;

const BETWEEN: Template = {
  id: "borders-both",
  text: [
    "ما الدولة التي لها حدود برية مع كلٍّ من {a} و{b}؟",
    "Which country has land borders with both {a} and {b}?",
    "کدام کشور هم با {a} و هم با {b} مرز زمینی دارد؟",
  ],
  explanation: [
    "لا تجاور الدولتين معًا برًّا دولةٌ سوى {answer}.",
    "No country but {answer} touches them both.",
    "جز {answer} هیچ کشوری با هر دو مرز زمینی ندارد.",
  ],
};
const HOW_MANY: Template = {
  id: "neighbour-count",
  text: [
    "كم دولة لها حدود برية مع {country}؟",
    "How many countries share a land border with {country}?",
    "{country} با چند کشور مرز زمینی دارد؟",
  ],
  explanation: ["الجيران: {all}.", "The neighbours are {all}.", "همسایه‌ها: {all}."],
};
const ONLY_ONE: Template = {
  id: "only-neighbour",
  text: [
    "ما الدولة الوحيدة التي لها حدود برية مع {country}؟",
    "Which is the only country to share a land border with {country}?",
    "تنها کشوری که با {country} مرز زمینی دارد کدام است؟",
  ],
  explanation: [
    "كل طريق بري يخرج من {country} يمر عبر {answer}.",
    "Any journey out of {country} by land goes through {answer}.",
    "هر سفر زمینی از {country} به بیرون از {answer} می‌گذرد.",
  ],
};
const STRANGER: Template = {
  id: "not-a-neighbour",
  text: [
    "أي هذه الدول ليست لها حدود برية مع {country}: {a}، {b}، {c}، {d}؟",
    "Which of these has no land border with {country}: {a}, {b}, {c} or {d}?",
    "کدام‌یک با {country} مرز زمینی ندارد: {a}، {b}، {c} یا {d}؟",
  ],
  explanation: [
    "الثلاث الأخرى تجاور {country} برًّا.",
    "The other three all border {country}.",
    "سه کشور دیگر همگی با {country} هم‌مرزند.",
  ],
};

function readLands(): Land[] {
  const countryOf = countryFinder(readCountries());
  return readTable("borders").map((row) => ({
    ...countryOf(row.text("code")),
    neighbours: row.list("neighbours"),
    doubtful: row.list("doubtful"),
  }));
}

function mayTouch(land: Land, code: string): boolean {
  return land.neighbours.includes(code) || land.doubtful.includes(code);
}

/** The best-known pairs of neighbours that have no other neighbour in common. */
function betweenDrafts(land: Land, neighbours: Land[], lands: Land[]): Draft[] {
  const pairs = neighbours
    .flatMap((a, index) => neighbours.slice(index + 1).map((b) => ({ a, b })))
    .filter(({ a, b }) =>
      [...a.neighbours, ...a.doubtful].filter((code) => mayTouch(b, code)).length === 1
    );
  const peers = peersOf(land, lands, 7);
  return nearest(pairs, PAIRS_FOR_AN_ANSWER, ({ a, b }) => a.level + b.level).map(({ a, b }) =>
    ask(BETWEEN, {
      key: `${a.code}-${b.code}`,
      level: 0.6 + (a.level + b.level + land.level) / 2.7,
      values: { a: a.name, b: b.name },
      answer: land.name,
      rivals: namesOf(peers.filter((peer) => peer !== a && peer !== b).slice(0, 5)),
    })
  );
}

function strangerDrafts(land: Land, neighbours: Land[], lands: Land[]): Draft[] {
  const shown = nearest(neighbours, 3, ({ level }) => level);
  const oneAway = lands.filter((other) =>
    !mayTouch(land, other.code) && other.neighbours.some((code) => land.neighbours.includes(code))
  );
  const [stranger] = peersOf(land, oneAway.filter((other) => other !== land), 1);
  if (!stranger || shown.length < 3) return [];
  const listed = [...shown, stranger]
    .sort((a, b) => hash32(a.code + land.code) - hash32(b.code + land.code));
  const slots = Object.fromEntries(listed.map(({ name }, index) => ["abcd".charAt(index), name]));
  return [ask(STRANGER, {
    key: land.code,
    level: land.level + 2,
    values: { ...slots, country: land.name },
    answer: stranger.name,
    rivals: namesOf(shown),
    listsOptions: true,
  })];
}

function countDrafts(land: Land, neighbours: Land[], lands: Land[]): Draft[] {
  const [first] = neighbours;
  if (!first || land.doubtful.length > 0) return [];
  const values = { country: land.name, all: listOf(namesOf(neighbours)) };
  if (neighbours.length === 1) {
    const rivals = namesOf(peersOf(first, lands.filter((other) => other !== land)));
    return [
      ask(ONLY_ONE, { key: land.code, level: land.level - 1, values, answer: first.name, rivals }),
    ];
  }
  return [ask(HOW_MANY, {
    key: land.code,
    level: 1.5 + land.level * 0.7 + neighbours.length / 2,
    values,
    answer: same(neighbours.length),
    rivals: numbersAround(neighbours.length, 1, hash32(land.code)),
  })];
}

export function borders(): Draft[] {
  const lands = readLands();
  return lands.flatMap((land) => {
    const neighbours = lands.filter(({ code }) => land.neighbours.includes(code));
    return [betweenDrafts, strangerDrafts, countDrafts]
      .flatMap((drafts) => drafts(land, neighbours, lands));
  });
}
