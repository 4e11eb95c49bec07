import type { Trio } from "@/lib/i18n/lang.ts";
import { hash32 } from "@/lib/text/hash.ts";
import type { Draft } from "./draft.ts";
import { choiceOf, same } from "./phrase.ts";
import { namesOf, nearest, numbersAround } from "./rivals.ts";
import { indexBy, readTable } from "./table.ts";
import { ask, type Template } from "./template.ts";

interface Element {
  number: number;
  symbol: string;
  level: number;
  /** Empty where textbooks differ. */
  family: string;
  name: Trio;
}

const CARD: Trio = [
  "رمز {name} هو {symbol}، وعدده الذري {number}.",
  "{name} has the symbol {symbol} and the atomic number {number}.",
  "نماد {name} {symbol} و عدد اتمی آن {number} است.",
];
const SYMBOL_OF: Template = {
  id: "symbol-of-element",
  text: [
    "بأي رمز يُكتب عنصر {name} في الجدول الدوري؟",
    "Which symbol does the periodic table give to {name}?",
    "عنصر {name} را در جدول تناوبی با چه نمادی نشان می‌دهند؟",
  ],
  explanation: CARD,
};
const ELEMENT_OF_SYMBOL: Template = {
  id: "element-of-symbol",
  text: [
    "ما العنصر الذي رمزه الكيميائي {symbol}؟",
    "Which element has the chemical symbol {symbol}?",
    "{symbol} نماد شیمیایی کدام عنصر است؟",
  ],
  explanation: CARD,
};
const NUMBER_OF: Template = {
  id: "number-of-element",
  text: [
    "كم بروتونًا في نواة ذرة {name}؟",
    "How many protons are in the nucleus of an atom of {name}?",
    "هستهٔ اتم {name} چند پروتون دارد؟",
  ],
  explanation: [
    "عدد البروتونات هو العدد الذري، وهو {number} في {name}.",
    "The count of protons is the atomic number, which for {name} is {number}.",
    "شمار پروتون‌ها همان عدد اتمی است که برای {name} {number} است.",
  ],
};
const ELEMENT_OF_NUMBER: Template = {
  id: "element-of-number",
  text: [
    "ما العنصر الذي عدده الذري {number}؟",
    "Which element has the atomic number {number}?",
    "عدد اتمی کدام عنصر {number} است؟",
  ],
  explanation: CARD,
};
const FAMILY_OF: Template = {
  id: "family-of-element",
  text: [
    "إلى أي عائلة من عائلات الجدول الدوري ينتمي {name}؟",
    "To which family of the periodic table does {name} belong?",
    "{name} در کدام خانوادهٔ جدول تناوبی جای دارد؟",
  ],
  explanation: [
    "{name}، وعدده الذري {number}، من {answer}.",
    "{name}, element {number}, is one of {answer}.",
    "{name} با عدد اتمی {number} از {answer} است.",
  ],
};
const HIGHEST: Template = {
  id: "highest-atomic-number",
  text: [
    "أي هذه العناصر أكبر عددًا ذريًّا: {choice}؟",
    "Which has the highest atomic number: {choice}?",
    "عدد اتمی کدام‌یک بزرگ‌تر است: {choice}؟",
  ],
  explanation: CARD,
};

/** Past the first four rows, only the famous elements are known by their numbers. */
const LAST_OF_FOURTH_ROW = 36;

function symbolDrafts(element: Element, all: Element[]): Draft[] {
  const { symbol, name, level } = element;
  const others = all.filter((other) => other !== element);
  const alike = (isAlike: (other: Element) => boolean): Element[] =>
    nearest(others, 4, (other) => Math.abs(other.level - level) + (isAlike(other) ? 0 : 9));
  const initial = (text: string): string => text.charAt(0).toUpperCase();
  const common = { key: symbol, fact: `symbol:${symbol}`, values: { ...element } };
  return [
    ask(SYMBOL_OF, {
      ...common,
      level,
      answer: same(symbol),
      rivals: alike((other) => [initial(name[1]), initial(symbol)].includes(initial(other.symbol)))
        .map((other) => same(other.symbol)),
    }),
    ask(ELEMENT_OF_SYMBOL, {
      ...common,
      level: initial(name[1]) === initial(symbol) && level > 2 ? level - 1 : level,
      answer: name,
      rivals: namesOf(alike((other) => initial(other.name[1]) === initial(symbol))),
    }),
  ];
}

function numberDrafts(element: Element, all: Element[]): Draft[] {
  const { number, symbol, name } = element;
  if (number > LAST_OF_FOURTH_ROW && element.level > 7) return [];
  const level = element.level + (number <= 10 ? 2 : 3);
  const common = { key: symbol, fact: `atomic-number:${symbol}`, level, values: { ...element } };
  const close = nearest(all, 7, (other) => Math.abs(other.number - number));
  const named = ask(ELEMENT_OF_NUMBER, { ...common, answer: name, rivals: namesOf(close) });
  if (number > LAST_OF_FOURTH_ROW && element.level > 5) return [named];
  const rivals = numbersAround(number, number > 10 ? 2 : 1, hash32(symbol));
  return [named, ask(NUMBER_OF, { ...common, answer: same(number), rivals })];
}

function highestDrafts(element: Element, all: Element[]): Draft[] {
  const lighter = all.filter(({ number }) => number <= element.number - 3);
  if (element.level > 7 || lighter.length < 6) return [];
  const rivals = nearest(
    lighter,
    3,
    ({ level, number }) => Math.abs(level - element.level) + (element.number - number) / 15,
  );
  return [ask(HIGHEST, {
    key: element.symbol,
    level: Math.max(5, element.level + 1.5),
    values: { ...element, choice: choiceOf(element.symbol, namesOf([element, ...rivals])) },
    answer: element.name,
    rivals: namesOf(rivals),
    listsOptions: true,
  })];
}

function familyDrafts(all: Element[]): Draft[] {
  const families = readTable("element_families");
  const familyOf = indexBy(families, (row) => row.text("id"));
  return all.filter(({ family }) => family !== "").map((element) => {
    // Some books call the two bottom rows "inner transition metals".
    const isInner = ["lanthanide", "actinide"].includes(element.family);
    const rivals = families.filter((row) => !isInner || row.text("id") !== "transition");
    return ask(FAMILY_OF, {
      key: element.symbol,
      level: Math.max(4, element.level + 1.5),
      values: { ...element },
      answer: familyOf(element.family).trio(),
      rivals: rivals.map((row) => row.trio()),
    });
  });
}

export function elements(): Draft[] {
  const all = readTable("elements").map((row) => ({
    number: row.number("number"),
    symbol: row.text("symbol"),
    level: row.number("level"),
    family: row.text("family"),
    name: row.trio(),
  }));
  const each = all.flatMap((element) =>
    [symbolDrafts, numberDrafts, highestDrafts].flatMap((drafts) => drafts(element, all))
  );
  return [...each, ...familyDrafts(all)];
}
