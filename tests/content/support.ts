import { Bank } from "@/lib/bank/bank.ts";
import { childCategory } from "@/lib/bank/children/categories.ts";
import { DIFFICULTIES } from "@/lib/bank/taxonomy.ts";

const category = (id, group) => ({
  id,
  name: [id, id, id],
  group,
  subject: "geography",
  origin: "written",
  art: "mosque",
  hue: 1,
});
const line = (id, text, answer, wrong, more) => ({
  id,
  fact: id,
  difficulty: "very_easy",
  en: { text, answer, wrong },
  ...more,
});
const animals = childCategory("kids", "animals");

const LINES = {
  places: [
    line("nile", "Which river runs through Cairo?", "The Nile", ["Tigris", "Jordan", "Congo"], {
      ar: { text: "أي نهر يمرّ بالقاهرة؟", answer: "النيل", wrong: ["دجلة", "الأردن", "الكونغو"] },
    }),
    line("petra", "In which country is Petra?", "Jordan", ["Iraq", "Oman", "Libya"]),
  ],
  films: [
    line("still", "Who is in this scene?", "Simba", ["Nala", "Scar", "Zazu"], {
      needsPicture: true,
    }),
    line("scene", "Where was this filmed?", "Wadi Rum", ["Ubar", "Siwa", "Tabuk"], {
      needsPicture: true,
    }),
  ],
  [animals.id]: [line("moo", "Who says moo?", "A cow", ["A cat", "A hen", "A bee"])],
};

export const LIBRARY = {
  categories: [category("places", "geography"), category("films", "screen")],
  childCategories: [animals],
  read: ({ id }) => LINES[id],
};

export const NILE = "/admin/content/places/nile";

/** The editor's form for the English of the question on the Nile, with a list as a repeated field. */
export function editorForm(change) {
  const fields = {
    revision: 0,
    to: "review",
    difficulty: "very_easy",
    en_text: "Which river runs through Cairo?",
    en_answer: "The Nile",
    en_wrong: ["Tigris", "Jordan", "Congo"],
    ...change,
  };
  return Object.entries(fields).flatMap(([name, value]) =>
    [value].flat().map((one) => [name, one])
  );
}

/** The English questions that a freshly started process would deal. */
export async function inPlay({ services }, category = "places") {
  const shelf = await new Bank(LIBRARY, services.kv).shelf(category);
  return DIFFICULTIES.flatMap((level) => shelf?.pool("en", level) ?? []);
}

export async function stored({ services }, category, id) {
  return (await services.bank.anyShelf(category)).find(id);
}

export function postFiles(person, path, fields) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  return person.get(path, { method: "POST", body });
}
