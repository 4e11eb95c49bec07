import { believedLies } from "@/lib/games/bluff/outcome.ts";
import { factOf } from "@/lib/games/bluff/state.ts";
import { contractSuite } from "../support/contract.ts";

function moves(state, random) {
  const { round, options } = state;
  const { answer, decoys } = factOf(state);
  const text = random.pick([answer, ...decoys, "Tea", "tea!", `Lie ${random.int(50)}`, "🙂"]);
  const lie = { type: "lie", round, text };
  const pick = { type: "pick", round, option: random.int(options.length + 1) };
  const due = state.phase === "write" ? lie : pick;
  return [due, due, due, lie, pick, { ...due, round: round - 1 }];
}

/** Who wrote and who picked what, for every option but those in `open`, changes hands. */
function disguiseOptions(state, player, open) {
  const closed = [...state.options.keys()].filter((index) => !open.includes(index));
  const next = (index) => closed[(closed.indexOf(index) + 1) % closed.length];
  const isReveal = state.phase === "reveal";
  const options = state.options.map((option, index) =>
    open.includes(index) ? option : {
      // Styling must hide how an option was typed; in the reveal, it is not shown at all.
      text: isReveal ? "?" : `«${option.text}»! 🙂`,
      isTruth: isReveal ? option.isTruth : !option.isTruth,
      authors: option.authors.filter((author) => author === player),
    }
  );
  // The order of the show depends on the picks, so there they stay.
  const picks = state.picks.map((pick, picker) =>
    isReveal || pick === null || picker === player ? pick : next(pick)
  );
  return { options, picks };
}

function disguise(state, { player }) {
  const { phase, round, deck } = state;
  const cards = deck.cards.map((card, index) => ({
    fact: "?",
    text: index === round - 1 ? card.text : "?",
    answer: "?",
    accepted: ["?"],
    decoys: ["?"],
  }));
  const dealt = { ...state, deck: { ...deck, cards } };
  if (phase === "truth" || phase === "finished") return dealt;
  const onShow = phase === "reveal" ? believedLies(state)[state.exposed].text : null;
  const open = state.options.flatMap(({ text }, index) => text === onShow ? [index] : []);
  const lies = state.lies.map((lie, author) => lie === null || author === player ? lie : "?");
  return { ...dealt, lies, ...disguiseOptions(state, player, open) };
}

contractSuite("bluff", {
  tables: [
    { people: 2, settings: { rounds: 4 } },
    { people: 1, bots: 5, settings: { rounds: 4 } },
    { people: 13, settings: { rounds: 4 } },
  ],
  moves,
  disguise,
});
