import assert from "node:assert/strict";
import { CHILD_CATEGORIES } from "@/lib/bank/children/categories.ts";
import { DIFFICULTIES } from "@/lib/bank/taxonomy.ts";
import { keys } from "@/lib/kids/store.ts";
import { range } from "@/lib/platform/list.ts";

const ADULT = {
  id: "grown",
  name: ["كبار", "Grown", "بزرگ"],
  group: "science",
  subject: "science",
  origin: "written",
  art: "rocket",
  hue: 0,
};

/** Thirty questions a shelf, each naming its shelf. Only `kids-art` has one that is approved. */
export const LIBRARY = {
  categories: [ADULT],
  childCategories: CHILD_CATEGORIES,
  read: ({ id, audience }) =>
    range(30).map((n) => {
      const isBaby = audience === "babys";
      const wording = {
        text: `Question ${id} ${n}?`,
        answer: "Yes",
        wrong: ["No", "Maybe", "Never"].slice(0, isBaby ? 2 : 3),
        explanation: `Because ${n}.`,
      };
      return {
        id: `${id}-${n}`,
        fact: `${id}-${n}`,
        difficulty: DIFFICULTIES[n % 6],
        approved: id === "kids-art" && n === 0,
        media: isBaby ? { pictures: { options: ["cat", "dog", "cow"] } } : undefined,
        ar: wording,
        en: wording,
        fa: wording,
      };
    }),
};

export const JSON_ONLY = { accept: "application/json" };

export async function stored(site, { playerId }) {
  return (await site.services.kv.get(keys.activity(playerId))).value;
}

export async function viewOn(kid) {
  return JSON.parse((await kid.get("/kids/play", { headers: JSON_ONLY })).text);
}

export async function move(kid, move) {
  const { moment } = await viewOn(kid);
  return JSON.parse((await kid.post("/kids/play", { moment, move }, JSON_ONLY)).text);
}

export async function start(kid, start, more = {}) {
  assert.equal((await kid.post("/kids", { start, ...more })).location, "/kids/play");
  return viewOn(kid);
}

/** The move that a child who knows everything makes next. */
export function bestMove({ cards, at, turn, pairs, result }) {
  if (result) return "go_on";
  if (pairs) {
    const first = pairs.open.length === 1 ? pairs.open[0] : -1;
    return pairs.cards.findIndex(({ art }, n) =>
      !pairs.found.includes(n) && n !== first && (first < 0 || art === pairs.cards[first].art)
    );
  }
  const { study, answer } = cards[at];
  return (study && !turn.studied) || turn.tried.includes(answer) ? "go_on" : answer;
}

export async function playPerfectly(site, kid) {
  let view = await viewOn(kid);
  while (!view.result) view = await move(kid, bestMove(await stored(site, kid)));
  return view.result;
}

export async function answerWrongly(site, kid) {
  const { cards, at } = await stored(site, kid);
  return move(kid, (cards[at].answer + 1) % cards[at].options.length);
}
