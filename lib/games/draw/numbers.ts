import { SECOND } from "@/lib/platform/clock.ts";

export const SEATS = { min: 2, max: 20 };
export const ROUNDS = [1, 2, 3] as const;
export const SECONDS = [60, 80, 120] as const;
export const WORDS_OFFERED = 3;
/** Words are dealt for this many more turns, so that late arrivals can draw too. */
export const SPARE_TURNS = 4;

/** The phases whose length the host does not choose. */
export const PHASE_MS = {
  ready: 4 * SECOND,
  choose: 15 * SECOND,
  reveal: 6 * SECOND,
  gallery: 60 * SECOND,
  awards: 10 * SECOND,
};

/** The shares of the drawing time at which letters show. */
export const HINT_SHARES = [0.4, 0.7];
/** A hint shows one letter for every so many of the word's, and at least one. */
export const LETTERS_PER_HINTED = 5;

export const MAX_GUESS_LENGTH = 40;
/** For one player in one turn: one a second, for the longest turn. */
export const MAX_GUESSES = 120;
export const GUESSES_SHOWN = 12;

export const POINTS = { right: 2, speed: 8, furtherGuesser: 1, bestDrawing: 10 };
export const GALLERY_NEEDS = { people: 3, drawings: 2 };
