import { contractSuite } from "../support/contract.ts";

const CROWD = [..."abcdefghijklmnopqrst"].join("\n");

function moves({ phase, round: now, roundNumber, typed, players, deck }, random) {
  const round = random.int(12) === 0 ? roundNumber - 1 : roundNumber;
  const people = (typed.length > 0 ? typed : players).length;
  const next = typed.findIndex((_, person) => !now?.done.includes(person));
  const holder = random.pick([Math.max(0, next), random.int(people)]);
  const byPhase = {
    names: ["a\nb", "a\nb\nA", "P0\nAmal\nP1\nSami\nZed"].map((text) => ({ type: "names", text })),
    topic: [{ type: "topic", round, topic: random.pick([null, 0, 0, deck.topics.length]) }],
    card: [{ type: "look", round, holder }, { type: "ready", round, holder }],
    questions: [{}, { reply: random.int(4) }].map((reply) => ({
      type: "asked",
      round,
      turn: now?.turn ?? 0,
      ...reply,
    })),
    // Votes lean to an outsider, so that rounds reach the guess.
    vote: [random.int(people + 1), ...now?.outsiders ?? []]
      .map((suspect) => ({ type: "vote", round, suspect, holder })),
    guess: [{ type: "guess", round, option: random.int(6), holder }],
    reveal: [{ type: "skip", phase: "reveal" }],
  };
  const aside = [{ type: "skip" }, { type: "names", text: CROWD }, ...byPhase.vote];
  return random.int(15) === 0 ? aside : byPhase[phase];
}

/** Whose card this viewer may see: their own or, on one phone, that of a holder who is looking. */
function cardHolder({ settings, phase, round }, { player, isHost }) {
  if (settings.phones === "each") return round.circle.includes(player) ? player : null;
  if (!isHost || phase !== "card" || !round.isLooking) return null;
  return Math.min(...round.circle.filter((person) => !round.done.includes(person)));
}

function disguiseRound(state, actor) {
  const { round, settings, phase } = state;
  const self = cardHolder(state, actor);
  const isOut = round.outsiders.includes(self);
  const withWord = (word) => ({ ...round.card, fact: "?", word });
  const others = round.circle.filter((person) => person !== self);
  const innocents = others.filter((person) => !round.outsiders.includes(person));
  const swapped = (keeps) =>
    round.outsiders.map((person, n) => keeps(person) ? person : innocents[n] ?? person);

  if (phase === "guess") {
    // The vote is public now, and so is whom it caught. The word and the other outsiders are not.
    const spare = innocents.filter((person) => !round.accused.includes(person));
    return {
      ...round,
      card: withWord("?"),
      spyWord: "?",
      outsiders: round.outsiders.map((person, n) =>
        round.accused.includes(person) ? person : spare[n] ?? person
      ),
      guesses: round.guesses.map((guess) => ({ ...guess, word: "?" })),
    };
  }
  const votes = round.votes.map((vote) =>
    vote.voter === self ? vote : { ...vote, suspect: vote.voter }
  );
  if (settings.variant === "spy" && self !== null) {
    // The same card from the other side: a spy becomes an insider, and an insider a spy.
    const rest = swapped(() => false).slice(1);
    return isOut
      ? {
        ...round,
        votes,
        card: withWord(round.spyWord),
        spyWord: "?",
        outsiders: [-1, ...rest].map((p) => p === self ? -1 : p),
      }
      : {
        ...round,
        votes,
        card: withWord("?"),
        spyWord: round.card.word,
        outsiders: [self, ...rest],
      };
  }
  return {
    ...round,
    votes,
    card: withWord(self === null || isOut ? "?" : round.card.word),
    spyWord: round.spyWord && "?",
    outsiders: swapped((person) => person === self),
  };
}

function disguise(state, actor) {
  const isSecret = state.round && state.phase !== "reveal";
  return {
    ...state,
    deck: { ...state.deck, cards: [] },
    played: state.played.map(() => "?"),
    round: isSecret ? disguiseRound(state, actor) : state.round,
  };
}

contractSuite("outsider", {
  tables: [
    { people: 4 },
    { people: 1, bots: 2, settings: { topics: "chosen" } },
    { people: 6, bots: 1, settings: { outsiders: 3 } },
    { people: 5, settings: { variant: "spy", outsiders: 2 } },
    { people: 2, settings: { phones: "one", outsiders: 2 } },
    { people: 1, settings: { phones: "one", variant: "spy", topics: "chosen" } },
  ],
  moves,
  disguise,
});
