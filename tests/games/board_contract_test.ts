import { HELP_NAMES } from "@/lib/games/board/numbers.ts";
import { contractSuite } from "../support/contract.ts";

function moves({ phase, open, teams, outcomes }, random) {
  const team = random.int(teams.length);
  const question = open?.serial ?? 0;
  const onward = {
    board: { type: "open", card: outcomes.indexOf(null) },
    question: { type: "reveal", question },
    reveal: { type: "award", question, team: random.pick([team, team, null]) },
    wheel: { type: random.pick(["spin", "ask", "ask", "skip_wheel"]) },
  }[phase];
  const aside = random.pick([
    { type: random.pick(["pause", "resume", "peek"]), question },
    { type: "pass", question, from: team },
    {
      type: "help",
      question,
      team,
      help: random.pick(HELP_NAMES),
      target: random.int(teams.length),
    },
    { type: "host_card", team, card: random.pick(["bonus", "yellow", "red", "plus", "minus"]) },
    { type: "double", team },
    { type: "join_team", team },
    { type: "open", card: random.int(outcomes.length) },
    { type: "undo" },
  ]);
  return [onward, onward, aside];
}

const hidden = (wording, more) => ({ ...wording, explanation: "?", accepted: ["?"], ...more });

function mapWordings(card, change) {
  const wordings = Object.entries(card.prompt.wordings).map((
    [lang, wording],
  ) => [lang, change(wording)]);
  return { ...card, prompt: { ...card.prompt, wordings: Object.fromEntries(wordings) } };
}

function disguise(state, { isHost, player }) {
  const { open, deck, outcomes, phase } = state;
  const peeks = open?.peeked && isHost && (state.members[player] ?? null) === null;
  const isOpen = (source, index) =>
    open?.index === index && (open.source === "card") === (source === "cards");
  const closed = deck.cards.flatMap((_, index) =>
    outcomes[index] || isOpen("cards", index) ? [] : [index]
  );
  const mask = (source) => (card, index) => {
    if (!isOpen(source, index)) {
      // Only the count of the surprises left may show, so each moves on by one card.
      const from = source === "cards" && closed.includes(index)
        ? deck.cards[closed.at(closed.indexOf(index) - 1)]
        : card;
      return {
        ...mapWordings(card, (w) => hidden(w, { text: "?", answer: "?", wrong: ["?"] })),
        surprise: from.surprise,
      };
    }
    if (phase === "reveal" || peeks) return card;
    return mapWordings(
      card,
      (w) => hidden(w, open.decoy ? {} : { answer: "?", wrong: w.wrong.map(() => "?") }),
    );
  };
  return {
    ...state,
    deck: {
      ...deck,
      cards: deck.cards.map(mask("cards")),
      extras: deck.extras.map(mask("extras")),
    },
  };
}

contractSuite("board", {
  tables: [
    { people: 3, settings: { mode: "surprises" } },
    { people: 2, settings: { preset: "series", seconds: 0, teams: ["a", "b", "c", "d"] } },
  ],
  moves,
  disguise,
});
