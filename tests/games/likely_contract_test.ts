import { contractSuite } from "../support/contract.ts";

function moves({ round, players }, random) {
  const vote = { type: "vote", round, player: random.int(players.length + 1) };
  return [vote, vote, vote, { ...vote, round: round - 1 }];
}

function disguise(state, { player }) {
  const { phase, round, deck, players } = state;
  const cards = deck.cards.map((card, index) => ({
    fact: "?",
    text: index === round - 1 ? card.text : "?",
    title: index < state.holders.length ? card.title : "?",
  }));
  const voters = [...players.keys()].filter((voter) => voter !== player);
  // Before the count each vote changes; after it, the same votes come from other hands.
  const votes = players.map((_, voter) => {
    const vote = state.votes[voter] ?? null;
    if (voter === player) return vote;
    if (phase === "vote") return vote === null ? null : (vote + 1) % players.length;
    return state.votes[voters.at(voters.indexOf(voter) - 1)] ?? null;
  });
  const scores = state.scores.map((score, scorer) =>
    phase === "finished" || scorer === player ? score : score + 1
  );
  return { ...state, deck: { ...deck, cards }, votes, scores };
}

contractSuite("likely", {
  tables: [
    { people: 3, settings: { rounds: 6 } },
    { people: 1, bots: 2 },
    { people: 21, settings: { rounds: 6 } },
  ],
  moves,
  disguise,
});
