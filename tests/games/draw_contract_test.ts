import { hintOf, lettersOf } from "@/lib/games/draw/hint.ts";
import { hasSolved, wordOf } from "@/lib/games/draw/state.ts";
import { contractSuite } from "../support/contract.ts";

function moves(state, random) {
  const turn = state.turn?.number ?? random.int(state.drawings.length + 1);
  const word = state.turn ? wordOf(state, state.turn).word : "word";
  return [
    { type: "ready" },
    { type: "done", turn },
    { type: "choose", turn, option: random.int(3) },
    { type: "guess", turn, text: random.pick([word, `${word} x`, `${word} x`, "zzzz", "zzzz"]) },
    { type: "vote", turn, award: random.pick(["best", "worst"]) },
  ];
}

const secret = (word) => ({ word, accepted: ["?"], fact: "?" });

/** Another word with the same blanks and the same letters showing. */
function lookalike(word, turn) {
  return hintOf(word, turn).map((part) => part.map((letter) => letter ?? "q").join("")).join(" ");
}

function disguiseTurn(state, player) {
  const { phase, turn } = state;
  const offer = state.deck.offers[turn.number];
  const guesses = turn.guesses.map((guess) =>
    guess.verdict === "wrong" || (guess.verdict === "close" && guess.player === player)
      ? guess
      : { ...guess, text: "?" }
  );
  if (phase === "choose") {
    return { turn, offer: offer.map(({ word }) => secret(player === turn.drawer ? word : "?")) };
  }
  const { word } = wordOf(state, turn);
  const knows = phase === "reveal" || player === turn.drawer || hasSolved(turn, player);
  // Which of the three it is, and which letters come next, are secrets too.
  const option = (turn.option + 1) % offer.length;
  const shown = lettersOf(hintOf(word, turn).flat().join("")).length;
  const hintOrder = [...turn.hintOrder.slice(0, shown), ...turn.hintOrder.slice(shown).reverse()];
  const chosen = secret(knows ? word : lookalike(word, turn));
  return {
    turn: { ...turn, guesses, option, hintOrder },
    offer: offer.map((_, index) => index === option ? chosen : secret("?")),
    chosen,
  };
}

/** The same votes are cast, but for other drawings. */
function disguiseBallot(ballot, voter, { drawings, players }) {
  const open = drawings.filter(({ player }) => player !== voter && !players[player].gone)
    .map(({ turn }) => turn);
  const moved = (turn) => open.includes(turn) ? open.at(open.indexOf(turn) - 1) : turn;
  return Object.fromEntries(Object.entries(ballot).map(([award, turn]) => [award, moved(turn)]));
}

function disguise(state, { player }) {
  const { turn, offer, chosen } = state.turn ? disguiseTurn(state, player) : { turn: null };
  const offers = state.deck.offers.map((words, number) =>
    number === turn?.number ? offer : words.map(() => secret("?"))
  );
  const ballots = state.ballots.map((ballot, voter) =>
    state.phase === "gallery" && voter !== player ? disguiseBallot(ballot, voter, state) : ballot
  );
  const sketches = state.deck.sketches.map(({ strokes }, number) =>
    chosen && number === turn.sketch ? { ...chosen, strokes } : { ...secret("?"), strokes: [] }
  );
  return { ...state, turn, ballots, deck: { ...state.deck, offers, sketches } };
}

contractSuite("draw", {
  tables: [
    { people: 5 },
    { people: 1, bots: 2, settings: { rounds: 3, seconds: 60 } },
    { people: 22, settings: { seconds: 120 } },
  ],
  moves,
  disguise,
});
