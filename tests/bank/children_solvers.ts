// Finds a procedural question's answer again from what an English reader sees, with code of its own.
import type { Question } from "@/lib/bank/question.ts";

const GAP = "red-question-mark";

/** What a child sees. An option is its picture's name where it has one. */
interface Seen {
  text: string;
  /** The numbers in the text. */
  n: number[];
  row: string[];
  shown: string[];
  /** The English name of a picture. */
  nameOf(art: string): string;
}

/** Gives the answer, or a test that exactly one option must pass. */
type Solver = (seen: Seen) => number | string | undefined | ((option: string) => boolean);

const count = (row: string[], art: string): number => row.filter((one) => one === art).length;
const valueOf = (option: string): number => Number(option.replace("keycap-", ""));
const total = (numbers: number[]): number => numbers.reduce((sum, one) => sum + one, 0);
const colourOf = (art: string): string => art.split("-")[0];
const shapeOf = (art: string): string => art.split("-").at(-1);

function evaluate(expression: string): number {
  const plain = expression.replaceAll("×", "*").replaceAll("÷", "/").replaceAll("−", "-");
  if (!/^[\d\s+*/()-]+$/.test(plain)) throw new Error(`not arithmetic: ${expression}`);
  return new Function(`return ${plain}`)();
}

/** The shortest run that a row repeats, whatever stands in its gap. */
function unitOf(row: string[]): string[] {
  for (let size = 1;; size++) {
    const places = [...Map.groupBy(row, (_, n) => n % size).values()]
      .map((place) => [...new Set(place.filter((art) => art !== GAP))]);
    if (places.every((place) => place.length <= 1)) return places.map(([art]) => art);
  }
}

function named({ text, nameOf }: Seen, among: string[]): string {
  return among.find((art) => text.includes(`the ${nameOf(art)}?`));
}

const WEEK = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const COMPASS = ["North", "East", "South", "West"];

/** By template, less its band. Keys hold the templates that share a solver, parted by spaces. */
const SOLVERS: Record<string, Solver> = {
  "find-animal find-world find-craft find-shape": ({ text, nameOf }) => (art) =>
    text.endsWith(`the ${nameOf(art)}?`) || text === `Where is the ${shapeOf(art)}?`,
  "twin-animal twin-world twin-craft twin-digit": ({ row }) => row[0],
  "find-colour": ({ text }) => (art) => text.includes(colourOf(art)),
  "same-shape": ({ row }) => (art) => shapeOf(art) === shapeOf(row[0]) && art !== row[0],
  "odd-colour odd-picture": ({ row }) => (art) => count(row, art) === 1,
  "spot-the-pair": ({ row }) => (art) => count(row, art) === 2,
  "pattern pattern-gap": ({ row }) => unitOf(row)[row.indexOf(GAP) % unitOf(row).length],
  "far-in-pattern": ({ row, n }) => unitOf(row)[(n[0] - 1) % unitOf(row).length],
  "count-colour": ({ row, text }) => row.filter((art) => text.includes(colourOf(art))).length,
  "count-shape": ({ row, text }) => row.filter((art) => text.includes(shapeOf(art))).length,
  "total-corners": ({ row }) =>
    total(row.map((art) => ({ circle: 0, triangle: 3 })[shapeOf(art)] ?? 4)),
  "neither-nor": ({ text }) => (art) =>
    !text.includes(colourOf(art)) && !text.includes(shapeOf(art)),
  "count-pictures add-pictures": ({ row }) => count(row, row[0]),
  "count-one-kind": (seen) => count(seen.row, named(seen, seen.row)),
  "find-digit same-code": ({ n }) => n[0],
  "missing-digit": ({ row }) => valueOf(row[row.indexOf(GAP) - 1]) + 1,
  "more-pictures": ({ row }) => (art) => count(row, art) > row.length / 2,
  "fewer-pictures": ({ row }) => (art) => count(row, art) < row.length / 2,
  seen: ({ shown }) => (art) => shown.includes(art),
  "unseen unseen-digit newcomer": ({ shown }) => (art) => !shown.includes(art),
  gone: ({ shown, row }) => shown.find((art) => !row.includes(art)),
  first: ({ shown }) => shown[0],
  last: ({ shown }) => shown.at(-1),
  place: ({ shown, n }) => shown[n[0] - 1],
  after: (seen) => seen.shown[seen.shown.indexOf(named(seen, seen.shown)) + 1],
  before: (seen) => seen.shown[seen.shown.indexOf(named(seen, seen.shown)) - 1],
  twice: ({ shown }) => (art) => count(shown, art) === 2,
  "how-often": (seen) => count(seen.shown, named(seen, seen.shown)),
  "remembered-sum": ({ shown }) => total(shown.map(valueOf)),
  "reversed-code": ({ n }) => [...String(n[0])].reverse().join(""),
  "count-digit": ({ text, n }) => count([...text.split(" ").at(-1)], String(n[0])),
  "days-ahead": ({ text, n }) => WEEK[(WEEK.findIndex((day) => text.includes(day)) + n[0]) % 7],
  "race-order": ({ text, n }) => {
    const pairs = [...text.matchAll(/(\w+) is (ahead of|behind) (\w+)/g)]
      .map(([, a, how, b]) => how === "behind" ? [b, a] : [a, b]);
    const placeOf = (name: string): number =>
      1 + total(pairs.filter(([, behind]) => behind === name).map(([ahead]) => placeOf(ahead)));
    return (name) => placeOf(name) === n[0];
  },
  turning: ({ text }) => {
    const turns = text.match(/left|right|around/g).map((turn) =>
      ({ right: 1, around: 2, left: 3 })[turn]
    );
    return COMPASS[
      (COMPASS.findIndex((way) => text.includes(way.toLowerCase())) + total(turns)) % 4
    ];
  },
  "small-addition small-subtraction three-addends two-digit-addition first-tables times-tables exact-division long-addition long-subtraction long-multiplication order-of-operations brackets":
    ({ text }) => evaluate(text.slice("What is ".length, -1)),
  "number-after": ({ n }) => n[0] + 1,
  "number-before": ({ n }) => n[0] - 1,
  "missing-addend": ({ n }) => n[1] - n[0],
  "double diameter": ({ n }) => 2 * n[0],
  half: ({ n }) => n[0] / 2,
  "tens-and-ones": ({ n }) => n[0] + 10 * n[1],
  "skip-counting counting-down steady-sequence growing-sequence": ({ n }) =>
    3 * n.at(-1) - 3 * n.at(-2) + n.at(-3),
  "which-sum": ({ n }) => (option) => evaluate(option) === n[0],
  even: () => (option) => valueOf(option) % 2 === 0,
  odd: () => (option) => valueOf(option) % 2 === 1,
  "picking-apples hours-later older-soon": ({ n }) => total(n),
  "birds-fly-off more-shells": ({ n }) => n[0] - n[1],
  "sharing-dates days-to-read equal-teams side-from-area": ({ n }) => n[0] / n[1],
  "car-wheels square-perimeter": ({ n }) => 4 * n[0],
  "in-and-out": ({ n }) => n[0] - n[1] + n[2],
  "boxes-of-pencils journey-distance rectangle-area regular-perimeter": ({ n }) => n[0] * n[1],
  "shop-change": ({ n }) => n[2] - n[0] * n[1],
  "saving-up": ({ n }) => n[0] + n[1] * n[2],
  "farm-legs": ({ n }) => 2 * n[0] + 4 * n[1],
  "price-of-more": ({ n }) => n[1] / n[0] * n[2],
  "sawing-a-log": ({ n }) => n[0] * (n[1] - 1),
  "missing-factor": ({ n }) => n[1] / n[0],
  remainder: ({ n }) => n[0] % n[1],
  "fraction-of": ({ n }) => n[2] * n[0] / n[1],
  "percent-of": ({ n }) => n[0] * n[1] / 100,
  "square-number": ({ n }) => n[0] ** 2,
  "mean-of-three": ({ n }) => total(n) / 3,
  "undo-two-steps": ({ n }) => (option) => valueOf(option) * n[0] - n[1] === n[2],
  "hours-to-minutes": ({ n }) => 60 * n[0],
  "days-to-hours": ({ n }) => 24 * n[0],
  "metres-to-centimetres": ({ n }) => 100 * n[0],
  "years-to-months": ({ n }) => 12 * n[0],
  "round-to-hundred": ({ n }) => 100 * Math.round(n[0] / 100),
  "multiple-of": ({ n }) => (option) => valueOf(option) % n[0] === 0,
  "which-prime": () => (option) => [2, 3, 5, 7].every((factor) => valueOf(option) % factor > 0),
  "equal-fraction": ({ n }) => (option) => Math.abs(evaluate(option) - n[0] / n[1]) < 1e-9,
  "rectangle-perimeter": ({ n }) => 2 * total(n),
  "triangle-area": ({ n }) => n[0] * n[1] / 2,
  "triangle-third-angle angles-on-a-line": ({ n }) => 180 - total(n),
  "cubes-in-a-box": ({ n }) => n[0] * n[1] * n[2],
  "kind-of-angle": ({ n }) =>
    ({ 90: "Right", 180: "Straight" })[n[0]] ?? (n[0] < 90 ? "Acute" : "Obtuse"),
};

/** These rest on how a picture is drawn, which no rule can tell. */
export const BY_EYE = ["colour-of-thing", "thing-of-colour"];

/** The places of the options that are right. The answer's is 0. */
export function rightOptions(question: Question, nameOf: Seen["nameOf"]): number[] {
  const { text, answer, wrong } = question.en;
  const { prompt = [], memorise = [], options = [answer, ...wrong] } = question.media?.pictures ??
    {};
  const template = question.template.replace(/^(babys|kids|juniors)-/, "");
  const extreme = { greatest: Math.max, least: Math.min }[template];
  const solve: Solver = extreme
    ? () => extreme(...options.map(Number))
    : Object.entries(SOLVERS).find(([names]) => names.split(" ").includes(template))?.[1];
  if (!solve) throw new Error(`no solver for ${template}`);
  const n = text.match(/\d+/g)?.map(Number) ?? [];
  const found = solve({ text, n, row: prompt, shown: memorise, nameOf });
  const isRight = (option: string): boolean =>
    typeof found === "function"
      ? found(option)
      : found === (typeof found === "number" ? valueOf(option) : option);
  return options.flatMap((option, place) => isRight(option) ? [place] : []);
}
