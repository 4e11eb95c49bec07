import type { Trio } from "@/lib/i18n/lang.ts";
import { hash32 } from "@/lib/text/hash.ts";
import type { Draft } from "./draft.ts";
import { same } from "./phrase.ts";
import { namesOf, nearest, numbersAround } from "./rivals.ts";
import { readTable } from "./table.ts";
import { ask, type Template } from "./template.ts";

interface Surah {
  number: number;
  /** By the Kufan count, which the Hafs reading follows. */
  verses: number;
  /** The part in which its first verse falls. */
  juz: number;
  level: number;
  name: Trio;
}

const IN_ORDER: Trio = [
  "ترتيب سورة {first} في المصحف {number}، وتليها سورة {second}.",
  "{first} is surah {number}, and {second} follows it.",
  "{first} سورهٔ شمارهٔ {number} است و پس از آن سورهٔ {second} می‌آید.",
];
const NEXT: Template = {
  id: "surah-after",
  text: [
    "ما السورة التي تلي سورة {first} مباشرة في ترتيب المصحف؟",
    "Which surah comes straight after {first} in the Quran?",
    "در ترتیب قرآن، کدام سوره درست پس از سورهٔ {first} می‌آید؟",
  ],
  explanation: IN_ORDER,
};
const PREVIOUS: Template = {
  id: "surah-before",
  text: [
    "ما السورة التي تسبق سورة {second} مباشرة في ترتيب المصحف؟",
    "Which surah comes just before {second} in the Quran?",
    "در ترتیب قرآن، کدام سوره درست پیش از سورهٔ {second} می‌آید؟",
  ],
  explanation: IN_ORDER,
};
const CARD: Trio = [
  "سورة {name} ترتيبها {number} وعدد آياتها {verses}، وتبدأ في الجزء {juz}.",
  "{name} is surah {number}. It has {verses} verses and begins in juz {juz}.",
  "{name} سورهٔ شمارهٔ {number} است، {verses} آیه دارد و در جزء {juz} آغاز می‌شود.",
];
const VERSES: Template = {
  id: "surah-verses",
  text: [
    "كم عدد آيات سورة {name} في المصحف برواية حفص؟",
    "How many verses has Surah {name} in the Hafs reading?",
    "سورهٔ {name} به روایت حفص چند آیه دارد؟",
  ],
  explanation: CARD,
};
const JUZ: Template = {
  id: "surah-juz",
  text: [
    "ما رقم الجزء الذي تبدأ فيه سورة {name}؟",
    "In which juz of the Quran does Surah {name} begin?",
    "سورهٔ {name} در جزء چندم قرآن آغاز می‌شود؟",
  ],
  explanation: CARD,
};
const BY_NUMBER: Template = {
  id: "surah-of-number",
  text: [
    "ما السورة رقم {number} في ترتيب المصحف؟",
    "Which surah is number {number} in the Quran?",
    "سورهٔ شمارهٔ {number} قرآن کدام است؟",
  ],
  explanation: CARD,
};

const LAST_JUZ = 30;
/** The first surah of the last part. Asking of each one after it would repeat one answer. */
const AN_NABA = 78;

function namesNear({ number }: Surah, all: Surah[], except?: Surah): Trio[] {
  const close = nearest(all, 8, (other) => Math.abs(other.number - number));
  return namesOf(close.filter((other) => other !== except));
}

function orderDrafts(first: Surah, all: Surah[]): Draft[] {
  const second = all[first.number];
  if (!second) return [];
  const level = Math.max(first.level, second.level) + 1;
  const common = {
    key: String(first.number),
    fact: `surah-order:${first.number}`,
    values: { first: first.name, second: second.name, number: first.number },
  };
  return [
    ask(NEXT, { ...common, level, answer: second.name, rivals: namesNear(second, all, first) }),
    // People learn the order forwards.
    ask(PREVIOUS, {
      ...common,
      level: level + 1,
      answer: first.name,
      rivals: namesNear(first, all, second),
    }),
  ];
}

function cardDrafts(surah: Surah, all: Surah[]): Draft[] {
  const { number, verses, juz, level, name } = surah;
  const common = { key: String(number), values: { ...surah } };
  const salt = hash32(name[1]);
  const isAtAnEnd = number <= 5 || number >= 112;
  const drafts = [
    ask(VERSES, {
      ...common,
      // A short surah can be counted on the fingers.
      level: level + (verses <= 8 ? 1 : 3),
      answer: same(verses),
      rivals: numbersAround(verses, Math.ceil(verses / 12), salt),
    }),
    ask(BY_NUMBER, {
      ...common,
      level: isAtAnEnd ? level + 1 : Math.max(7, level + 3),
      answer: name,
      rivals: namesNear(surah, all),
    }),
  ];
  if (number > AN_NABA) return drafts;
  // The run of options must end at the last part.
  const place = Math.max(salt % 4, juz + 3 - LAST_JUZ);
  const rivals = numbersAround(juz, 1, place);
  return [...drafts, ask(JUZ, { ...common, level: level + 1.5, answer: same(juz), rivals })];
}

export function surahs(): Draft[] {
  const all = readTable("surahs").map((row) => ({
    number: row.number("number"),
    verses: row.number("verses"),
    juz: row.number("juz"),
    level: row.number("level"),
    name: row.trio(),
  }));
  return all.flatMap((surah) => [...orderDrafts(surah, all), ...cardDrafts(surah, all)]);
}
