import assert from "node:assert/strict";
import { sideOf } from "@/lib/duels/duel.ts";
import { HELP_PRICES, PRIZES, STREAK_COINS } from "@/lib/duels/numbers.ts";
import { outcomeFor } from "@/lib/duels/rewards.ts";
import { idsUnder, keys, loadMatch, walletOf } from "@/lib/duels/store.ts";
import type { QuestionView } from "@/lib/duels/view.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { STARTING_COINS } from "@/lib/ledger/coins.ts";
import { balancesOf } from "@/lib/ledger/ledger.ts";
import type { Line } from "./line.ts";
import { Member } from "./member.ts";

const PERCENT_HELPED = 15;

interface Duellist {
  member: Member;
  /** By question: the answers that were acknowledged. */
  answers: Map<number, number>;
  /** The questions on which they asked for 50:50, and whether they were told that they had it. */
  helps: Map<number, boolean>;
}

async function playQuestion(
  line: Line,
  path: string,
  { member, answers, helps }: Duellist,
  { turn, reveal, removed, usedHelps, options }: QuestionView,
): Promise<unknown> {
  if (reveal) {
    if (reveal.chosen !== null && !answers.has(turn)) answers.set(turn, reveal.chosen);
    return member.post(path, { type: "next", turn });
  }
  assert(!answers.has(turn), `${path}: question ${turn} was answered, and is open again`);
  if (helps.has(turn)) {
    assert(usedHelps.length > 0 || !helps.get(turn), `${path}: a bought help is gone`);
    helps.set(turn, usedHelps.length > 0);
  } else if (line.chance(PERCENT_HELPED)) {
    const { status } = await member.post(path, { type: "help", turn, help: "fifty" });
    return helps.set(turn, status === 303);
  }
  const option = line.random.pick([...options.keys()].filter((one) => !removed.includes(one)));
  const { status } = await member.post(path, { type: "answer", turn, option });
  if (status === 303) answers.set(turn, option);
}

/** Plays until it is the rival's turn. Gives whether the duel is over. */
async function playTurn(line: Line, path: string, duellist: Duellist): Promise<boolean> {
  const { member } = duellist;
  for (;;) {
    const question = await member.question<QuestionView>(path);
    if (question) {
      await playQuestion(line, path, duellist, question);
      continue;
    }
    const page = await member.page(path);
    const [, state] = page.match(/data-duel="(\w+)"/) ?? [];
    const [, category = ""] = page.match(/name="category" value="([^"]+)"/) ?? [];
    if (state === "choose") await member.post(path, { type: "choose", category });
    else if (state === "play") await member.post(path, { type: "play" });
    else if (state) return state === "over";
  }
}

async function check(kv: Deno.Kv, id: string, { member, answers, helps }: Duellist): Promise<void> {
  const { duel } = await loadMatch(kv, id) ?? {};
  const side = duel && sideOf(duel, member.id);
  assert(duel?.ending && typeof side === "number", `duel ${id} did not stay finished`);
  const stored = duel.seats[side]?.answers ?? [];
  const given = stored.flatMap(({ option }, turn) => option === null ? [] : [[turn, option]]);
  assert.deepEqual(given, [...answers], `duel ${id}: wrong answers`);
  const { open } = await walletOf(kv, member.id);
  assert.deepEqual([...open, ...await idsUnder(kv, keys.finished(member.id))], [id]);

  const { coins, cups } = await balancesOf(kv, member.id, ["coins", "cups"]);
  const prize = PRIZES[outcomeFor(duel.ending, side)];
  assert.equal(cups, Math.max(0, prize.cups), `duel ${id}: wrong cups`);
  const paid = (STARTING_COINS + STREAK_COINS[0] + prize.coins - coins) / HELP_PRICES.fifty;
  // A help whose answer was lost just as the time ran out may have been bought or not.
  const surely = [...helps.values()].filter(Boolean).length;
  const isFair = Number.isInteger(paid) && surely <= paid && paid <= helps.size;
  assert(isFair, `duel ${id}: ${coins} coins are left after ${surely} helps`);
}

/** Two new members take the day's gift, are matched, and play a ranked duel to its end. */
export async function playDuel(line: Line, lang: Lang): Promise<void> {
  const duellists: Duellist[] = [];
  let path = "";
  while (duellists.length < 2) {
    const member = await Member.create(line, lang);
    await member.post("/duels", { type: "gift" });
    const { location } = await member.post("/duels", { type: "ranked", token: "only-form" });
    assert.equal(location, path ||= location, "two who searched did not meet");
    duellists.push({ member, answers: new Map(), helps: new Map() });
  }
  for (let isOver = false; !isOver;) {
    for (const duellist of duellists) isOver = await playTurn(line, path, duellist);
  }
  line.trial.counts.duels++;
  for (const duellist of duellists) {
    line.trial.afterwards(() => check(line.trial.store.kv, path.slice("/duels/".length), duellist));
  }
}
