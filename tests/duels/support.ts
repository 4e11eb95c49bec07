import assert from "node:assert/strict";
import { questionIndex } from "@/lib/duels/duel.ts";
import { admit } from "@/lib/duels/entry.ts";
import { findRival } from "@/lib/duels/matchmaking.ts";
import { lookAt, makeMove } from "@/lib/duels/play.ts";
import { startCasual, takeSeat } from "@/lib/duels/start.ts";
import { loadMatch } from "@/lib/duels/store.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { coinsOf } from "@/lib/ledger/coins.ts";
import { balanceOf } from "@/lib/ledger/ledger.ts";
import { ownedBy } from "@/lib/outbox/store.ts";
import { range } from "@/lib/platform/list.ts";

const LEVELS = ["easy", "medium_easy", "hard"];

/** Eight categories of twelve questions. `extra` adds to each line. */
export function smallLibrary(extra = () => ({})) {
  const wording = (id) => ({ text: `Q ${id}?`, answer: `yes ${id}`, wrong: ["a", "b", "c"] });
  return {
    categories: ["iran", "history", "science", "nature", "sport", "arts", "economy", "language"]
      .map((group) => ({
        id: group,
        name: [group, group, group],
        group,
        subject: "history",
        origin: "written",
        art: "camel",
        hue: 0,
      })),
    read: (category) =>
      range(12).map((n) => {
        const id = `${category.id}-${n}`;
        const wordings = { ar: wording(id), en: wording(id), fa: wording(id) };
        return { id, fact: id, difficulty: LEVELS[n % 3], ...wordings, ...extra(n) };
      }),
  };
}

export function accepted(outcome) {
  assert.ok(!(outcome instanceof Refusal), outcome?.code);
  return outcome;
}

export async function entrant(services, player, lang = "fa") {
  return accepted(await admit(services, { player, lang, typed: `N-${player}` }));
}

export async function seek(services, player, lang) {
  return findRival(services, await entrant(services, player, lang));
}

export async function pair(services, kind = "friend", [first, second] = ["ava", "bob"]) {
  if (kind === "ranked") {
    const id = accepted(await seek(services, first));
    assert.equal(await seek(services, second), id);
    return id;
  }
  const id = accepted(await startCasual(services, await entrant(services, first), kind));
  if (kind === "friend") accepted(await takeSeat(services, await entrant(services, second), id));
  return id;
}

export const duelOf = async ({ kv }, id) => (await loadMatch(kv, id)).duel;

/** Puts the next question on the screen of whoever has the turn. */
export async function ask(services, id) {
  const { seats, turn: side, step } = await duelOf(services, id);
  const { player } = seats[side];
  const move = step.phase === "choose"
    ? { type: "choose", category: step.offer[0].id }
    : { type: "play" };
  accepted(await makeMove(services, id, player, move));
  const { duel, cards } = await lookAt(services, id, player);
  const turn = questionIndex(duel);
  const send = (fields) => makeMove(services, id, player, { turn, ...fields });
  return {
    player,
    card: cards[turn],
    /** Wording 0 is right, and 1 to 3 are wrong. */
    answer: (wording) => send({ type: "answer", option: cards[turn].order.indexOf(wording) }),
    buy: (help) => send({ type: "help", help }),
  };
}

/** Answers so many questions, or all that are left. `knowers` are always right. */
export async function play(services, id, knowers = ["ava"], count = Infinity) {
  for (let n = 0; n < count && !(await duelOf(services, id)).ending; n++) {
    const { player, answer } = await ask(services, id);
    services.clock.jump(2000 + services.random.int(3000));
    accepted(await answer(knowers.includes(player) ? 0 : 1));
  }
  return duelOf(services, id);
}

/** `[coins, cups]`. */
export function purseOf({ kv }, player) {
  return Promise.all([coinsOf(kv, player), balanceOf(kv, player, "cups")]);
}

export async function noticesOf({ kv }, player) {
  const rows = await Array.fromAsync(kv.list({ prefix: ownedBy(player)[0] }), ({ value }) => value);
  return rows.map(({ kind }) => kind).sort();
}
