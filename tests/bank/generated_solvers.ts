// Solves each procedural template afresh from its English text, by search or by acting it out.
// Nothing here is shared with the generators.

type Solver = (numbers: number[], text: string) => number | string | undefined;

function span(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function total(numbers: number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

/** The only number up to `most` that fits, or `undefined` if there are none or several. */
function only(fits: (number: number) => boolean, most = 1000): number | undefined {
  const found = span(0, most).filter(fits);
  return found.length === 1 ? found[0] : undefined;
}

function divisors(number: number): number[] {
  return span(1, number).filter((divisor) => number % divisor === 0);
}

function pairs(count: number): [number, number][] {
  return span(1, count).flatMap((a) => span(a + 1, count).map((b): [number, number] => [a, b]));
}

function permutations(names: string[]): string[][] {
  if (names.length <= 1) return [names];
  return names.flatMap((name) =>
    permutations(names.filter((other) => other !== name)).map((rest) => [name, ...rest])
  );
}

/** Each rule gives a term from the terms before it, with two free numbers. */
const RULES: {
  from: number;
  next(back: (steps: number) => number, place: number, p: number, q: number): number;
}[] = [
  { from: 1, next: (back, _, p, q) => back(1) * p + q },
  { from: 1, next: (back, place, p, q) => back(1) + p * place + q },
  { from: 2, next: (back) => back(1) + back(2) },
  { from: 2, next: (back, place, p, q) => back(2) + (place % 2 === 1 ? p : q) },
  { from: 1, next: (back, place, p, q) => place % 2 === 1 ? back(1) * p : back(1) + q },
  { from: 1, next: (back, place, p, q) => back(1) + (place + q) ** Math.abs(p) },
];

/** What comes next, if every simple rule that fits the terms says the same. */
function nextTerm(terms: number[]): number | undefined {
  const predictions = new Set<number>();
  for (const { from, next } of RULES) {
    const places = span(from, terms.length - 1);
    for (const p of span(-6, 6)) {
      for (const q of span(-15, 15)) {
        const termAt = (place: number): number =>
          next((steps) => terms[place - steps] ?? NaN, place, p, q);
        if (places.every((place) => termAt(place) === terms[place])) {
          predictions.add(termAt(terms.length));
        }
      }
    }
  }
  return predictions.size === 1 ? [...predictions][0] : undefined;
}

function byHeight(text: string): string | undefined {
  const clues = [...text.matchAll(/(\w+) is (taller|shorter) than (\w+)/g)];
  const names = [...new Set(clues.flatMap(([, a = "", , b = ""]) => [a, b]))];
  const orders = permutations(names).filter((order) =>
    clues.every(([, a = "", than, b = ""]) =>
      (order.indexOf(a) < order.indexOf(b)) === (than === "taller")
    )
  );
  const place = ["the tallest", "second tallest", "third tallest", "the shortest"]
    .findIndex((rank) => text.includes(rank));
  return orders.length === 1 ? orders[0]?.[place] : undefined;
}

function weekdayAfter(days: number, text: string): string | undefined {
  const nameOf = (day: number): string =>
    new Date(Date.UTC(2000, 0, day)).toUTCString().slice(0, 3);
  const today = span(1, 7).find((day) => text.includes(`is ${nameOf(day)}`)) ?? NaN;
  return new Date(Date.UTC(2000, 0, today + days))
    .toLocaleDateString("en", { weekday: "long", timeZone: "UTC" });
}

function fromRoman(text: string): number {
  const values = [...text.match(/written (\w+)/)?.[1] ?? ""]
    .map((letter) => [1, 5, 10, 50, 100, 500, 1000]["IVXLCDM".indexOf(letter)] ?? NaN);
  return total(values.map((value, index) => value < (values[index + 1] ?? 0) ? -value : value));
}

function snailDay(height: number, up: number, down: number): number {
  return height <= up ? 1 : 1 + snailDay(height - up + down, up, down);
}

function lookUp(text: string, words: Record<string, number>): number {
  return Object.entries(words).find(([word]) => text.includes(word))?.[1] ?? NaN;
}

export const SOLVERS: Record<string, Solver> = {
  "sum": total,
  "difference": ([a = 0, b = 0]) => a - b,
  "product": ([a = 0, b = 0]) => total(Array(b).fill(a)),
  "quotient": ([a = 0, b = 0]) => only((x) => x * b === a),
  "precedence": (_, text) =>
    total(
      text.replace(/[^\d+×]/g, "").split("+")
        .map((term) => term.split("×").reduce((product, factor) => product * Number(factor), 1)),
    ),
  "remainder": ([a = 0, b = 0]) => a % b,
  "square-root": ([square = 0]) => Math.sqrt(square),
  "difference-of-squares": ([a = 0, b = 0]) => a * a - b * b,
  "sum-of-range": ([first = 0, last = 0]) => total(span(first, last)),

  "named-part": ([whole = 0], text) =>
    whole / lookUp(text, { half: 2, third: 3, quarter: 4, fifth: 5, sixth: 6, eighth: 8 }),
  "fraction-of-number": ([top = 0, bottom = 0, whole = 0]) => top * whole / bottom,
  "percent-of-number": ([percent = 0, whole = 0]) => only((x) => x * 100 === percent * whole),
  "price-after-discount": ([price = 0, off = 0]) => price * (100 - off) / 100,
  "price-before-discount": ([paid = 0, off = 0]) => only((x) => x * 100 - x * off === paid * 100),
  "rise-then-fall": ([price = 0, up = 0, down = 0]) => price * (100 + up) * (100 - down) / 10_000,
  "sum-of-fractions": ([a = 0, b = 0, c = 0, d = 0]) => {
    const topOver = (bottom: number): number => bottom * (a * d + b * c) / (b * d);
    const bottom = span(1, b * d).find((bottom) => Number.isInteger(topOver(bottom))) ?? NaN;
    return `${topOver(bottom)}/${bottom}`;
  },
  "share-by-ratio": ([sum = 0, a = 0, b = 0]) =>
    only((x) => (sum - x) * Math.max(a, b) === x * Math.min(a, b)),
  "mark-for-average": ([tests = 0, now = 0, goal = 0]) =>
    only((x) => (tests * now + x) / (tests + 1) === goal, 100),
  "round-trip-speed": ([out = 0, back = 0]) => {
    const distance = out * back;
    return 2 * distance / (distance / out + distance / back);
  },

  "square-perimeter": ([side = 0]) => side + side + side + side,
  "rectangle-area": ([length = 0, width = 0]) => length * width,
  "third-angle": (angles) => only((x) => x + total(angles) === 180),
  "triangle-area": ([base = 0, height = 0]) => only((x) => 2 * x === base * height),
  "box-volume": (edges) => edges.reduce((volume, edge) => volume * edge),
  "area-from-perimeter": ([perimeter = 0, width = 0]) => (perimeter / 2 - width) * width,
  "hypotenuse": ([a = 0, b = 0]) => only((x) => x * x === a * a + b * b),
  "polygon-angle-sum": ([sides = 0]) => 180 * sides - 360,
  "polygon-diagonals": ([sides = 0]) =>
    pairs(sides).filter(([a, b]) => b - a !== 1 && b - a !== sides - 1).length,
  "clock-angle": ([hour = 0, minute = 0]) => {
    // The minute hand gains five and a half degrees a minute.
    const gained = (hour * 60 + minute) * 5.5 % 360;
    return Math.min(gained, 360 - gained);
  },

  "rounding": ([number = 0], text) => {
    const unit = lookUp(text, { thousand: 1000, hundred: 100, ten: 10 });
    return (only((x) => Math.abs(x * unit - number) <= unit / 2, 50) ?? NaN) * unit;
  },
  "roman-numeral": (_, text) => fromRoman(text),
  "greatest-common-divisor": ([a = 0, b = 0]) => divisors(a).findLast((x) => b % x === 0),
  "least-common-multiple": ([a = 0, b = 0]) => span(1, a * b).find((x) => x % a + x % b === 0),
  "next-prime": ([start = 0]) => span(start + 1, 2 * start).find((x) => divisors(x).length === 2),
  "divisor-count": ([number = 0]) => divisors(number).length,
  "binary-number": ([bits]) => Number(`0b${bits}`),
  "last-digit-of-power": ([base = 0, power = 0]) => String(BigInt(base) ** BigInt(power)).at(-1),
  "factorial-zeros": ([first = 0, last = 0]) =>
    String(span(first, last).reduce((product, x) => product * BigInt(x), 1n)).match(/0*$/)?.[0]
      .length,

  "sequence-even-steps": nextTerm,
  "sequence-even-ratio": nextTerm,
  "sequence-growing-gaps": nextTerm,
  "sequence-sum-of-two": nextTerm,
  "sequence-woven": nextTerm,
  "sequence-times-plus": nextTerm,
  "sequence-alternating": nextTerm,
  "sequence-power-gaps": nextTerm,
  "far-term": ([, second = 0, third = 0, place = 0]) =>
    span(4, place).reduce((term) => term + third - second, third),

  "weekday-ahead": ([days = 0], text) => weekdayAfter(days, text),
  "order-from-clues": (_, text) => byHeight(text),
  "queue-length": ([front = 0, back = 0]) => only((x) => span(front, x).length === back, 60),
  "overlapping-groups": ([all = 0, football = 0, swimming = 0, neither = 0]) =>
    only((both) => (football - both) + (swimming - both) + both + neither === all),
  "draw-to-be-sure": (colours) => Math.max(...colours.map((lost) => total(colours) - lost)) + 1,
  "snail-on-wall": ([height = 0, up = 0, down = 0]) => snailDay(height, up, down),
  "hidden-number": ([factor = 0, extra = 0, result]) => only((x) => x * factor + extra === result),
  "sum-and-difference": ([both, gap = 0]) => only((pen) => pen + pen + gap === both),
  "handshakes": ([guests = 0]) => pairs(guests).length,
  "heads-and-legs": ([heads = 0, legs]) => only((x) => 4 * x + 2 * (heads - x) === legs, heads),
  "father-and-son": ([times = 0, years = 0]) =>
    only((father) => father + years === 2 * (father / times + years)),
  "two-taps": ([quick = 0, slow = 0]) => only((x) => Math.abs(x / quick + x / slow - 1) < 1e-9),
  "two-remainders": ([a = 0, x, b = 0, y]) =>
    span(1, a * b).find((n) => n % a === x && n % b === y),
};
