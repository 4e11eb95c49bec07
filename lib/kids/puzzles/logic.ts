import { mixed } from "@/lib/games/steps/options.ts";
import { GAP, type Item } from "@/lib/games/steps/step.ts";
import { at, range } from "@/lib/platform/list.ts";
import { type Maker, numbersNear, numeral, OPTIONS, unlike } from "./maker.ts";

/** A row for each round, as indexes of pictures. The last of a row is the one asked for. */
const PATTERNS = {
  babys: ["01010", "01010", "010101", "001001", "011011"],
  older: ["010101", "0010010", "0120120", "00110011", "01020102"],
};

export const pattern: Maker = (bench) => {
  const { band, round, random, gallery, t } = bench;
  const pictures = unlike(bench, OPTIONS[band]);
  const row = [...at(PATTERNS[band === "babys" ? "babys" : "older"], round)]
    .map((index) => at(pictures, Number(index)));
  const next = at(row, row.length - 1);
  return {
    text: t("ask_pattern"),
    scene: { items: row.with(-1, gallery.named(GAP)), columns: row.length },
    ...mixed(next, pictures.filter((picture) => picture !== next), random),
  };
};

const PARTNERS = [
  ["rabbit", "carrot"],
  ["dog", "bone"],
  ["monkey", "banana"],
  ["honeybee", "honey-pot"],
  ["chicken", "egg"],
  ["cow", "glass-of-milk"],
  ["tooth", "toothbrush"],
  ["cloud-with-rain", "umbrella"],
  ["foot", "socks"],
  ["paintbrush", "artist-palette"],
  ["bird", "nest-with-eggs"],
  ["bathtub", "soap"],
  ["raised-hand", "gloves"],
  ["fish", "water-wave"],
] as const;

export const partner: Maker = ({ random, gallery, t }) => {
  const [one, other] = random.pick(PARTNERS);
  const strangers = [
    gallery.named(random.pick(["locomotive", "bus", "rocket", "helicopter"])),
    gallery.named(random.pick(["guitar", "violin", "trumpet", "accordion"])),
  ];
  return {
    text: t("ask_partner"),
    scene: { items: [one, GAP].map(gallery.named), columns: 2 },
    ...mixed(gallery.named(other), strangers, random),
  };
};

/** A Latin square with a gap. For Juniors, neither the gap's row nor its column is enough alone. */
export const square: Maker = (bench) => {
  const { band, round, random, gallery, t } = bench;
  const size = band === "juniors" || round > 2 ? 4 : 3;
  const pictures = unlike(bench, size);
  const [rows, columns] = [random.shuffle(range(size)), random.shuffle(range(size))];
  const cells = rows.flatMap((row) => columns.map((column) => at(pictures, (row + column) % size)));
  const gap = random.int(cells.length);
  const right = at(cells, gap);
  const items = cells.with(gap, gallery.named(GAP));
  if (band === "juniors") {
    const places = range(cells.length).filter((place) => place !== gap);
    const inRow = random.pick(
      places.filter((p) => Math.floor(p / size) === Math.floor(gap / size)),
    );
    const inColumn = random.pick(
      places.filter((p) => p % size === gap % size && cells[p] !== cells[inRow]),
    );
    for (const place of [inRow, inColumn]) items[place] = { text: "" };
  }
  return {
    text: t("ask_square"),
    scene: { items, columns: size },
    ...mixed(right, pictures.filter((picture) => picture !== right), random),
  };
};

/** Each picture stands for a number, and each line gives away one more. */
export const sums: Maker = (bench) => {
  const { round, random, gallery, t } = bench;
  const size = round < 3 ? 2 : 3;
  const pictures = unlike(bench, size);
  const values = random.shuffle(range(6 + 2 * round)).slice(0, size).map((value) => value + 2);
  const line = (a: number, b: number): Item[] => [
    at(pictures, a),
    { text: "+" },
    at(pictures, b),
    { text: "=" },
    numeral(at(values, a) + at(values, b)),
  ];
  const [last, value] = [at(pictures, size - 1), at(values, size - 1)];
  const lines = range(size).flatMap((n) => line(Math.max(0, n - 1), n));
  const asked = [{ text: "" }, { text: "" }, last, { text: "=" }, gallery.named(GAP)];
  return {
    text: t("ask_sums"),
    scene: { items: [...lines, ...asked], columns: 5 },
    ...mixed(numeral(value), numbersNear(value, bench), random),
    explanation: pictures.map(({ text }, n) => `${text} = ${values[n]}`).join(" · "),
  };
};
