import assert from "node:assert/strict";
import { NEW_JOURNEY } from "@/lib/adventure/journey.ts";
import { stageMode } from "@/lib/adventure/mode.ts";
import { STAGES } from "@/lib/adventure/stages.ts";
import { DIFFICULTIES, SUBJECTS } from "@/lib/bank/taxonomy.ts";
import { balancesOf, entriesOf, post } from "@/lib/ledger/ledger.ts";
import { range } from "@/lib/platform/list.ts";
import { keys as playerKeys } from "@/lib/players/store.ts";
import { act, look } from "@/lib/solo/engine.ts";
import { keys } from "@/lib/solo/store.ts";
import { playView } from "@/lib/solo/view.ts";

export const ACCOUNTS = ["hearts", "competition", "achievement", "answers", "survival"];

export const stage = (number) => stageMode(STAGES[number - 1]);

/** A bank with `counts[difficulty]` questions, or `counts` of each, spread over four subjects. */
export function smallLibrary(counts = 60) {
  const categories = SUBJECTS.slice(0, 4).map((subject) => ({
    id: subject,
    name: [subject, subject, subject],
    group: "science",
    subject,
    origin: "written",
    art: "atom-symbol",
    hue: 1,
  }));
  const lineOf = (difficulty, n) => {
    const id = `${difficulty}-${n}`;
    const wording = (lang) => ({
      text: `Asks ${id}?`,
      answer: `yes ${lang}`,
      wrong: ["a", "b", "c"].map((letter) => `${letter} ${lang}`),
      explanation: `Because of ${id}.`,
    });
    return { id, fact: id, difficulty, ar: wording("ar"), en: wording("en"), fa: wording("fa") };
  };
  const read = (category) =>
    DIFFICULTIES.flatMap((difficulty) =>
      range(typeof counts === "number" ? counts : counts[difficulty] ?? 0)
        .filter((n) => categories[n % categories.length] === category)
        .map((n) => lineOf(difficulty, n))
    );
  return { categories, read };
}

export function makeAccount({ kv, clock }, player) {
  const profile = { name: player, birthMonth: "1990-01", hasParent: false, createdAt: clock.now() };
  return kv.set(playerKeys.profile(player), profile);
}

/** Puts a player at the start of a stage, with hearts and helps. */
export async function arriveAt(services, player, number, { hearts = 50, ...rest } = {}) {
  const stars = range(number - 1).map((n) => 3 - n % 3);
  const helpsChosen = Math.floor(stars.length / 5);
  const journey = { ...NEW_JOURNEY, hasBegun: true, stars, helpsChosen, ...rest };
  await services.kv.set(keys.progress(player, "adventure"), journey);
  await post(services, { player, account: "hearts", amount: 2 * hearts, event: `gift ${number}` });
}

/** The stored attempt, secrets and all. */
export async function attemptOf({ kv }, player, slot) {
  return (await kv.get(keys.attempt(player, slot))).value;
}

/** Plays one mode through the engine, knowing the answers. Moves give a refusal's code, if any. */
export function playerOf(services, player, mode, lang = "en") {
  let position;
  const see = async () => position = await look(services, player, mode, lang);
  const aim = () => ({ attempt: position.attempt.id, turn: position.attempt.turn });
  const send = async (action) => {
    const refusal = await act(services, player, mode, action);
    await see();
    return refusal?.code;
  };
  const self = {
    see,
    aim,
    send,
    get attempt() {
      return position.attempt;
    },
    get step() {
      return position.attempt?.step;
    },
    get progress() {
      return position.standing.progress;
    },
    get view() {
      return playView(position, lang);
    },
    optionThatIs: (isRight) => self.step.open.order.findIndex((n) => (n === 0) === isRight),
    start: () => send({ type: "start" }),
    next: () => send({ type: "next", ...aim() }),
    help: (help) => send({ type: "help", help, ...aim() }),
    answer(isRight = true, afterMs = 0) {
      services.clock.advance(afterMs);
      return send({ type: "answer", option: self.optionThatIs(isRight), ...aim() });
    },
    /** Starts or resumes, then answers one question for each letter: `r` right, `w` wrong. */
    async play(letters, afterMs = 0) {
      assert.equal(await self.start(), undefined);
      for (const letter of letters) {
        assert.equal(await self.answer(letter === "r", afterMs), undefined);
        await self.next();
      }
    },
    balances: () => balancesOf(services.kv, player, ACCOUNTS),
  };
  return self;
}

export async function assertLedgerAddsUp(kv, player) {
  const balances = await balancesOf(kv, player, ACCOUNTS);
  for (const account of ACCOUNTS) {
    const entries = await entriesOf(kv, player, account);
    assert.equal(entries.reduce((sum, { amount }) => sum + amount, 0), balances[account], account);
  }
}

/** Everything in the store, with its versions. */
export function snapshot(kv) {
  return Array.fromAsync(kv.list({ prefix: [] }));
}
