// The one suite that every game passes. It plays whole games in a room, with random legal and
// illegal moves, drops, leaves and timeouts.
import assert from "node:assert/strict";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { gameFace } from "@/components/rooms/game_entry.ts";
import { ROOM } from "@/content/i18n/room.ts";
import { GAMES } from "@/games.ts";
import { withContest } from "@/lib/contests/dealer.ts";
import { LANGS } from "@/lib/i18n/lang.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { wordsFor } from "@/lib/i18n/translate.ts";
import { range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { act } from "@/lib/rooms/actions.ts";
import { answerKnock, knock } from "@/lib/rooms/circle.ts";
import { newRoom } from "@/lib/rooms/create.ts";
import { dueAt, lineUp, settle, startPlay } from "@/lib/rooms/play.ts";
import { actorAt, phaseOf, seatOf } from "@/lib/rooms/room.ts";
import { addBot, join, setAway } from "@/lib/rooms/seats.ts";
import { roomViews } from "@/lib/rooms/view.ts";
import { openTestServices } from "./site.ts";

const SEEDS = [1, 2, 3];
const MOST_STEPS = 20_000;
const JUNK = [null, -1, 1e9, 0.5, "", "x".repeat(300), [], {}, true];
const PLAYABLE = withContest(GAMES);
const rulesOf = (id) => PLAYABLE.get(id)?.rules;

function must(outcome) {
  assert.ok(!(outcome instanceof Refusal), outcome?.code);
  return outcome;
}

/** So that a rule that changes its state in place throws. */
function frozen(value) {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

const stored = (value) => JSON.parse(JSON.stringify(value));

async function dealtRoom(game, { settings = {}, people = 1, bots = 0, family }, seed) {
  await using services = await openTestServices({ seed });
  const env = { now: 0, random: seededRandom(seed), rulesOf };
  const lang = LANGS[seed % LANGS.length];
  const [host, ...relatives] = (family ?? []).map((audience) => (
    { art: "panda", needs: { audience, lang, approvedOnly: false } }
  ));
  const circle = host && { id: "p0", screenKey: "key", host };
  let room = must(newRoom("p0", { game, name: "P0", lang, settings, circle }, env));
  for (const [n, relative] of relatives.entries()) {
    const guest = { playerId: `r${n}`, name: `R${n}`, ...relative };
    room = must(answerKnock(must(knock(room, guest)), guest.playerId, true, env));
  }
  for (const n of range(people).slice(1)) room = must(join(room, `p${n}`, `P${n}`, env));
  for (const _ of range(bots)) room = must(addBot(room, env));
  const playerCount = must(lineUp(room, env)).length;
  const order = {
    lang,
    hostId: "p0",
    playerIds: () => ["p0"],
    settings: room.settings,
    playerCount,
    circle: circle && { id: circle.id, seats: room.seats },
  };
  return must(
    startPlay(room, "play", must(await PLAYABLE.get(game).dealer.deal(services, order)), env),
  );
}

function randomStep(room, spec, dice, env) {
  const people = room.seats.flatMap((seat, index) => seat.gone || seat.bot ? [] : [index]);
  const seat = dice.int(3) === 0 ? room.host : dice.pick(people);
  const roll = dice.int(300);
  if (roll < 6) return setAway(room, [seat], dice.int(3) === 0, env);
  if (roll === 6) return join(room, `late${env.now}`, `Late${env.now}`, env);
  if (roll === 7 && seat !== room.host) return act(room, seat, { id: 1, type: "leave" }, env);
  const moves = spec.moves(room.play.state, dice, actorAt(room, seat));
  if (moves.length === 0) return room;
  const move = { ...dice.pick(moves) };
  if (roll < 40) move[dice.pick(Object.keys(move))] = dice.pick(JUNK);
  return act(setAway(room, [seat], false, env), seat, { id: 1, ...move }, env);
}

/** Gives every room on the way to the end. `keep` stands between one step and the next. */
function playOut(start, spec, seed, keep) {
  const dice = seededRandom(seed + 100);
  const env = { now: 0, random: seededRandom(seed + 200), rulesOf };
  const rooms = [keep(start)];
  for (let step = 0; phaseOf(rooms.at(-1)) !== "finished"; step++) {
    assert.ok(step < MOST_STEPS, `stuck in ${phaseOf(rooms.at(-1))}`);
    const before = rooms.at(-1);
    env.now = Math.max(
      env.now + 1 + dice.int(400),
      dice.int(25) === 0 ? dueAt(before, env) ?? 0 : 0,
    );
    const settled = settle(before, env);
    const next = phaseOf(settled) === "finished" ? settled : randomStep(settled, spec, dice, env);
    const room = next instanceof Refusal ? settled : next;
    if (room !== before) rooms.push(keep(room));
  }
  return rooms;
}

function htmlOf(view, lang, isTv) {
  const reader = { lang, latinDigits: true };
  const game = GAMES.get(view.game);
  return renderToString(h(game.Island, {
    view: stored(view),
    words: wordsFor(game.words, reader),
    roomWords: wordsFor(ROOM, reader),
    games: [gameFace(game, reader)],
    isTv,
    origin: "http://lamma.test",
    sound: { sound: true, playful: true, music: false, track: "majlis" },
    menuOpen: false,
  }));
}

function assertKeepsSecrets(room, spec, draws) {
  const rules = rulesOf(room.game);
  const viewOf = roomViews(room, rules);
  const seated = room.seats.filter((seat) => !seat.gone && !seat.bot).map((seat) => seat.playerId);
  for (const playerId of [null, ...seated.slice(0, 4)]) {
    const who = { playerId, lang: room.lang };
    const state = spec.disguise(room.play.state, actorAt(room, seatOf(room, playerId)));
    const view = viewOf(who, 0);
    const disguised = roomViews({ ...room, play: { ...room.play, state } }, rules)(who, 0);
    assert.deepEqual(view, disguised, `${playerId} can tell a secret in ${view.phase}`);
    // A page is made of the view alone, so it can hold no more than the view does.
    if (draws) {
      const html = (spec.html ?? htmlOf)(view, room.lang, playerId === null);
      assert.doesNotMatch(html, /undefined|NaN|\[object/);
    }
  }
}

/**
 * `spec.tables`: `{ settings, people, bots }` to play with, or for a circle's game
 * `{ settings, family }`, with an audience for each member.
 * `spec.html(view, lang)`: its page, if the game is not in `GAMES`.
 * `spec.moves(state, random, actor)`: actions worth trying now, legal or not.
 * `spec.disguise(state, actor)`: the state with everything changed that `actor` must not know yet.
 */
export function contractSuite(game, spec) {
  for (const table of spec.tables) {
    Deno.test(`${game} keeps the contract with ${JSON.stringify(table)}`, async () => {
      let disguisedAny = false;
      for (const seed of SEEDS) {
        const start = await dealtRoom(game, table, seed);
        const rooms = playOut(start, spec, seed, frozen);
        const rules = rulesOf(game);
        const end = rooms.at(-1).play.state;

        const replayed = playOut(start, spec, seed, (room) => {
          const { deck, ...state } = room.play.state;
          const copy = stored({ ...room, play: { ...room.play, state } });
          copy.play.state.deck = deck;
          return copy;
        });
        assert.deepEqual(stored(replayed.at(-1)), stored(rooms.at(-1)), "replays through storage");

        assert.equal(rules.deadline(end), null);
        assert.ok(rooms.slice(0, -1).every(({ play }) => rules.standings(play.state) === null));
        for (const { score, rank } of rules.standings(end)) {
          assert.ok(Number.isInteger(score) && rank >= 1);
        }

        rooms.forEach((room, step) => {
          const isNewPhase = step === 0 || phaseOf(room) !== phaseOf(rooms[step - 1]);
          if (!isNewPhase && step > 10 && step % 3 !== 0) return;
          assertKeepsSecrets(room, spec, isNewPhase && (step < 40 || step === rooms.length - 1));
          const { state } = room.play;
          disguisedAny ||=
            JSON.stringify(spec.disguise(state, actorAt(room, null))) !== JSON.stringify(state);
        });
      }
      assert.ok(disguisedAny, "the disguise changes something");
    });
  }
}
