import assert from "node:assert/strict";
import { draw } from "@/lib/games/draw/draw.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { patch, range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";

const OFFER = [
  { word: "sun", accepted: [], fact: "1" },
  { word: "سيارة", accepted: ["عربية", "موتر"], fact: "2" },
  { word: "ice cream cone", accepted: [], fact: "3" },
];
export const CAR = OFFER[1].word;

function sketch(n) {
  return {
    word: `thing ${n}`,
    accepted: [],
    fact: `s${n}`,
    strokes: [{ color: "#000", path: `M${n} 0h9` }],
  };
}

/** A game in which players draw in the order of their indexes. Bots come after the people. */
export class DrawTable {
  now = 0;
  #random = { ...seededRandom(1), shuffle: (items) => [...items] };

  constructor({ people = 3, bots = 0, scriptless = [], sketches = 0, ...settings } = {}) {
    const players = range(people + bots).map((n) => ({ name: `P${n}`, bot: n >= people }));
    const deck = {
      lang: "ar",
      offers: range(12).map(() => OFFER),
      sketches: range(sketches).map(sketch),
    };
    this.state = draw.setup({ players, deck, settings: draw.settings.parse(settings) }, this.#env);
    for (const player of range(people)) {
      if (!scriptless.includes(player)) this.act(player, { type: "ready" });
    }
    this.endPhase();
  }

  get #env() {
    return { now: this.now, random: this.#random };
  }

  #reduce(event) {
    const next = draw.reduce(this.state, event, this.#env);
    if (next instanceof Refusal) return next.code;
    this.state = next;
  }

  /** Gives the refusal's code, if any. */
  try(player, action) {
    const by = { player, isHost: false };
    return this.#reduce({
      kind: "action",
      by,
      action: { turn: this.state.turn?.number, ...action },
    });
  }

  act(player, action) {
    assert.equal(this.try(player, action), undefined);
    return this;
  }

  choose(option = 1) {
    return this.act(this.state.turn.drawer, { type: "choose", option });
  }

  guess(player, text = CAR) {
    return this.act(player, { type: "guess", text });
  }

  endPhase() {
    this.#reduce({ kind: "timeout" });
    return this;
  }

  wait(ms) {
    const until = this.now + ms;
    while ((draw.deadline(this.state) ?? Infinity) <= until) {
      this.now = draw.deadline(this.state);
      this.endPhase();
    }
    this.now = until;
    return this;
  }

  /** Changes a player, or adds one at the end. */
  roster(player, change) {
    const { players } = this.state;
    const next = players[player] ? patch(players, player, change) : [...players, change];
    this.state = { ...this.state, players: next };
    this.#reduce({ kind: "roster" });
    return this;
  }

  /** Plays every turn with no guess, and gives the drawers. */
  drawAll() {
    const drawers = [];
    while (this.state.phase === "choose") {
      drawers.push(this.state.turn.drawer);
      this.choose().endPhase().endPhase();
    }
    return drawers;
  }

  view(player = null) {
    return draw.views(this.state)({ player, isHost: false, lang: "en" });
  }
}
