import type { Trio } from "@/lib/i18n/lang.ts";
import { hash32 } from "@/lib/text/hash.ts";
import { capitalised, type Draft } from "./draft.ts";
import { choiceOf, quoted, same } from "./phrase.ts";
import { namesOf, nearest, numbersAround } from "./rivals.ts";
import { readTable } from "./table.ts";
import { ask, type Template } from "./template.ts";

interface PastEvent {
  year: number;
  level: number;
  /** A clause in the past tense. */
  name: Trio;
}

const YEAR_OF: Template = {
  id: "year-of-event",
  text: [
    "في أي عام ميلادي {name}؟",
    "What was the year when {name}?",
    "در کدام سال میلادی {name}؟",
  ],
  explanation: [
    "في عام {year} {name}.",
    "It was in {year} that {name}.",
    "در سال {year} میلادی {name}.",
  ],
};
const EARLIEST: Template = {
  id: "earliest-event",
  text: [
    "أي هذه الأحداث وقع أولًا: {choice}؟",
    "Which happened first: {choice}?",
    "کدام‌یک زودتر رخ داد: {choice}؟",
  ],
  explanation: [
    "كان ذلك عام {year}، ولم يقع أقرب الأحداث الأخرى إلا عام {closest}.",
    "That was in {year}; the next of the four came in {closest}.",
    "این رویداد در {year} بود و رویداد بعدی در {closest}.",
  ],
};
const LATEST: Template = {
  id: "latest-event",
  text: [
    "أي هذه الأحداث هو الأحدث زمنًا: {choice}؟",
    "Which happened most recently: {choice}?",
    "کدام‌یک دیرتر از بقیه رخ داد: {choice}؟",
  ],
  explanation: [
    "كان ذلك عام {year}، وأقرب الأحداث الأخرى إليه وقع عام {closest}.",
    "That was in {year}; the one before it came in {closest}.",
    "این رویداد در {year} بود و رویداد پیش از آن در {closest}.",
  ],
};

/** Events that everyone has heard of are set a generation apart, to make the easy questions. */
const FAMOUS_UP_TO = 4;

/** The further back, the wider apart two years must be for anyone to tell them apart. */
function yearStep(year: number): number {
  return year >= 2010 ? 1 : year >= 1900 ? 3 : year >= 1700 ? 7 : 13;
}

function asSentence({ name: [ar, en, fa] }: PastEvent): Trio {
  return [ar, capitalised(en), fa];
}

/** Sets an event against three that came after it (`direction` 1) or before it (-1). */
function orderDrafts(event: PastEvent, all: PastEvent[], direction: 1 | -1): Draft[] {
  const isFamous = event.level <= FAMOUS_UP_TO;
  const gapTo = (other: PastEvent): number => (other.year - event.year) * direction;
  const leastGap = isFamous ? 25 : 2 * yearStep(event.year);
  const candidates = all.filter((other) => gapTo(other) >= leastGap);
  const rivals = nearest(
    candidates,
    3,
    (other) => Math.abs(other.level - event.level) + gapTo(other) / (5 * leastGap),
  );
  if (rivals.length < 3) return [];
  const gap = Math.min(...rivals.map(gapTo));
  const obscurity = rivals.reduce((sum, { level }) => sum + level, event.level) / 4;
  const key = event.name[1];
  const choice = choiceOf(key, namesOf([event, ...rivals]).map(quoted));
  return [ask(direction === 1 ? EARLIEST : LATEST, {
    key,
    fact: `year:${key}`,
    level: obscurity - (isFamous ? 1.5 : gap >= 25 ? 1 : 0),
    values: { choice, year: event.year, closest: event.year + gap * direction },
    answer: asSentence(event),
    rivals: rivals.map(asSentence),
    listsOptions: true,
  })];
}

export function timeline(): Draft[] {
  const all = readTable("events").map((row) => ({
    year: row.number("year"),
    level: row.number("level"),
    name: row.trio(),
  }));
  return all.flatMap((event) => {
    const key = event.name[1];
    const dated = ask(YEAR_OF, {
      key,
      fact: `year:${key}`,
      level: event.level,
      values: { ...event },
      answer: same(event.year),
      rivals: numbersAround(event.year, yearStep(event.year), hash32(key) >>> 8),
    });
    return [dated, ...orderDrafts(event, all, 1), ...orderDrafts(event, all, -1)];
  });
}
