import type { Trio } from "@/lib/i18n/lang.ts";
import type { Draft } from "./draft.ts";
import { choiceOf, quoted } from "./phrase.ts";
import { distinct, nearest } from "./rivals.ts";
import { readTable, type Row } from "./table.ts";
import { ask, type Template } from "./template.ts";

interface Work {
  title: Trio;
  maker: Trio;
  level: number;
  /** Tells a film from others of its name. */
  year: string;
}

const WRITTEN_BY: Trio = [
  "«{title}» من تأليف {maker}.",
  "“{title}” is by {maker}.",
  "«{title}» اثر {maker} است.",
];
const AUTHOR_OF: Template = {
  id: "author-of-book",
  text: ["من مؤلف «{title}»؟", "Who is the author of “{title}”?", "«{title}» اثر کیست؟"],
  explanation: WRITTEN_BY,
};
const BOOK_BY: Template = {
  id: "book-by-author",
  text: [
    "أي هذه الأعمال من تأليف {maker}: {choice}؟",
    "Which of these did {maker} write: {choice}?",
    "کدام‌یک اثر {maker} است: {choice}؟",
  ],
  explanation: WRITTEN_BY,
};
const DIRECTED_BY: Trio = [
  "صدر فيلم «{title}» عام {year} من إخراج {maker}.",
  "“{title}”, directed by {maker}, came out in {year}.",
  "«{title}» به کارگردانی {maker} در سال {year} به نمایش درآمد.",
];
const DIRECTOR_OF: Template = {
  id: "director-of-film",
  text: [
    "من أخرج فيلم «{title}» الصادر عام {year}؟",
    "Who directed the {year} film “{title}”?",
    "کارگردان فیلم «{title}» محصول {year} کیست؟",
  ],
  explanation: DIRECTED_BY,
};
const FILM_BY: Template = {
  id: "film-by-director",
  text: [
    "أي هذه الأفلام من إخراج {maker}: {choice}؟",
    "Which of these films did {maker} direct: {choice}?",
    "کدام فیلم ساختهٔ {maker} است: {choice}؟",
  ],
  explanation: DIRECTED_BY,
};

/** Questions on works that are alike enough to be taken for each other. */
function groupDrafts(works: Work[], askMaker: Template, askWork: Template): Draft[] {
  const byFame = works.toSorted((a, b) => a.level - b.level);
  const bestKnown = distinct(byFame, ({ maker }) => maker);
  return works.flatMap((work) => {
    const { title, maker, level } = work;
    const key = title[1];
    const others = bestKnown.filter((other) => other.maker[0] !== maker[0]);
    const close = nearest(others, 5, (other) => Math.abs(other.level - level));
    const common = { key, fact: `${askMaker.id}:${key}` };
    const made = ask(askMaker, {
      ...common,
      level,
      values: { ...work },
      answer: maker,
      rivals: close.map((other) => other.maker),
    });
    if (!bestKnown.includes(work)) return [made];
    const rivals = close.slice(0, 3).map((other) => other.title);
    const choice = choiceOf(key, [title, ...rivals].map(quoted));
    const values = { ...work, choice };
    const picked = { ...common, level: level - 1, values, answer: title, rivals };
    return [made, ask(askWork, { ...picked, listsOptions: true })];
  });
}

function groupsOf(table: string, yearOf: (row: Row) => string): Work[][] {
  return [...Map.groupBy(readTable(table), (row) => row.text("group")).values()].map((rows) =>
    rows.map((row) => ({
      title: row.trio(),
      maker: row.trio("by"),
      level: row.number("level"),
      year: yearOf(row),
    }))
  );
}

export function works(): Draft[] {
  return [
    ...groupsOf("books", () => "").flatMap((books) => groupDrafts(books, AUTHOR_OF, BOOK_BY)),
    ...groupsOf("films", (row) => row.text("year"))
      .flatMap((films) => groupDrafts(films, DIRECTOR_OF, FILM_BY)),
  ];
}
