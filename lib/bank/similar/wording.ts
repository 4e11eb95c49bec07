import { type Ask, type Gist, isFraming, isPadding } from "./gist.ts";
import { areKin, isCountry, isNumber } from "./kinship.ts";

export type Level = "high" | "medium" | "low";

/** Log-odds that two texts mean the same, fitted by logistic regression on labelled Arabic pairs. */
const ODDS = {
  start: 3.7,
  anyStray: -1.35,
  strayShare: -5.8,
  narrower: -1.5,
  otherThingMade: -2.8,
};
const ODDS_OF_LONE_ASK: Record<Ask, number> = {
  when: -2.4,
  where: -1.5,
  count: -1.5,
  who: -1.3,
  why: -0.7,
  how: -0.5,
};
const LEAST_MEDIUM_ODDS = -0.4;
/** The term that stands for cooking or making. What is made is named by every one of its words. */
const MAKING = "تحضير";

/** One text's words, sorted by whether another text has them. */
export interface Side {
  shared: string[];
  strays: string[];
  hasOwnPadding: boolean;
}

export function sideOf(terms: string[], others: string[]): Side {
  const shared = terms.filter((term) => others.some((other) => areKin(term, other)));
  const own = terms.filter((term) => !shared.includes(term));
  const strays = own.filter((term) => !isPadding(term));
  return { shared, strays, hasOwnPadding: strays.length < own.length };
}

/** Whether it has a country or a number that the other lacks. */
export function namesSomething({ strays }: Side): boolean {
  return strays.some((term) => isCountry(term) || isNumber(term));
}

function weightOf({ shared }: Side): number {
  return shared.reduce((sum, term) => sum + (isFraming(term) || isPadding(term) ? 0.5 : 1), 0);
}

/** How alike two questions are by their words alone. */
export function compareWording(a: Gist, b: Gist): Level {
  const sides = [sideOf(a.terms, b.terms), sideOf(b.terms, a.terms)] as const;
  const loneAsks = [[...a.asks.difference(b.asks)], [...b.asks.difference(a.asks)]];
  const strays = sides.flatMap((side) => side.strays);
  const shared = Math.min(...sides.map(weightOf));
  if (shared === 0) return "low";
  if (strays.length + loneAsks.flat().length === 0) return "high";

  const isSwap = loneAsks.flat().length === 0 && !strays.some(isFraming) &&
    sides.every((side) => side.strays.length === 1 && !side.hasOwnPadding);
  const asksOtherwise = strays.length === 0 && loneAsks.every((asks) => asks.length > 0);
  if (isSwap || asksOtherwise || sides.every(namesSomething)) return "low";

  const addsNothing = sides.map((side, n) =>
    side.strays.length === 0 && !side.hasOwnPadding && loneAsks[n]?.length === 0
  );
  const odds = ODDS.start +
    (strays.length > 0 ? ODDS.anyStray : 0) +
    ODDS.strayShare * strays.length / (strays.length + 2 * shared) +
    (addsNothing.includes(true) ? ODDS.narrower : 0) +
    (strays.length > 0 && sides[0].shared.includes(MAKING) ? ODDS.otherThingMade : 0) +
    loneAsks.flat().reduce((sum, ask) => sum + ODDS_OF_LONE_ASK[ask], 0);
  return odds > LEAST_MEDIUM_ODDS ? "medium" : "low";
}
