import { contractSuite } from "../support/contract.ts";

function moves({ round }, random) {
  const answer = { type: "answer", round, option: random.int(4) };
  const aside = random.pick([
    { ...answer, round: round - 1 },
    { type: "skip" },
    ...round > 3 ? [{ type: "finish" }] : [],
  ]);
  return [answer, answer, answer, answer, aside];
}

function mapWordings(card, change) {
  const wordings = Object.entries(card.prompt.wordings).map(([lang, w]) => [lang, change(w)]);
  return { ...card, prompt: { ...card.prompt, wordings: Object.fromEntries(wordings) } };
}

/** The same four options in the same order, with the next one as the answer. */
function withAnotherAnswer(card) {
  const correct = (card.correct + 1) % 4;
  return mapWordings({ ...card, correct }, (wording) => {
    const options = wording.wrong.toSpliced(card.correct, 0, wording.answer);
    const wrong = options.toSpliced(correct, 1);
    return { ...wording, answer: options[correct], wrong, explanation: "?", accepted: ["?"] };
  });
}

function disguise(state, { player }) {
  const { deck, round, phase } = state;
  const cards = deck.cards.map((card, index) => {
    if (deck.firstRound + index !== round) {
      return mapWordings(withAnotherAnswer(card), (wording) => ({ ...wording, text: "?" }));
    }
    return phase === "question" ? withAnotherAnswer(card) : card;
  });
  const answers = state.answers.map((row) =>
    row.map((answer, index) =>
      answer && phase === "question" && index !== player ? [(answer[0] + 1) % 4, 1] : answer
    )
  );
  return { ...state, answers, deck: { ...deck, cards } };
}

contractSuite("quiz", {
  tables: [
    { people: 1 },
    { people: 4, bots: 2, settings: { categories: ["flags", "space"] } },
    { people: 3, settings: { questions: "endless" } },
  ],
  moves,
  disguise,
});
