import assert from "node:assert/strict";
import { submissionsOf } from "@/lib/factory/submission.ts";
import { keys as staffKeys } from "@/lib/staff/store.ts";
import { member } from "../accounts/support.ts";
import { openSite } from "../support/site.ts";

const category = (id, more) => ({
  id,
  name: [id, id, id],
  group: "iran",
  subject: "geography",
  origin: "written",
  art: "mosque",
  hue: 1,
  ...more,
});

/** One very hard question a category, so that any easy one in play is a player's. */
const LIBRARY = {
  categories: [category("iran"), category("acting", { kind: "charades" }), category("gulf")],
  read: ({ id }) => [{
    id: `${id}-1`,
    fact: `${id}-1`,
    difficulty: "extreme_hard",
    en: { text: `Where is ${id}?`, answer: "Here", wrong: ["a", "b", "c"] },
    ...id === "iran" && {
      fa: { text: "بلندترین قلهٔ ایران کدام است؟", answer: "دماوند", wrong: ["ا", "ب", "پ"] },
    },
  }],
};

export const APPROVE = { verdict: "approve", difficulty: "very_easy" };
export const QUESTION = {
  written_in: "fa",
  category: "iran",
  text: "سی‌وسه‌پل در کدام شهر است؟",
  answer: "اصفهان",
  wrong: ["شیراز", "تبریز", "یزد"],
  source: "",
};

export const openFactory = (options) => openSite({ library: LIBRARY, ...options });

/** The form's fields, with a list as a repeated one. */
export function formOf(change = {}) {
  return Object.entries({ ...QUESTION, ...change })
    .flatMap(([name, value]) => [value].flat().map((one) => [name, one]));
}

/** Sends a question that must be taken, and gives its id. */
export async function send(site, visitor, change) {
  site.clock.advance(1);
  const { status, location } = await visitor.post("/factory", formOf(change));
  assert.equal(status, 303);
  return location.split("sent=")[1];
}

let hired = 0;

export async function staff(site, role = "content_reviewer") {
  const visitor = await member(site, `Staff ${++hired}`);
  await site.services.kv.set(staffKeys.role(visitor.playerId), role);
  return visitor;
}

export async function statesOf({ services }, { playerId }) {
  return (await submissionsOf(services.kv, playerId)).items.map(({ state }) => state);
}

export async function published({ services }) {
  return (await services.bank.shelves()).flatMap(({ questions }) => questions)
    .filter(({ origin }) => origin === "player");
}
