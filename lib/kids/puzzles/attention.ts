import { mixed } from "@/lib/games/steps/options.ts";
import { at, range } from "@/lib/platform/list.ts";
import { type Maker, numbersNear, numeral, OPTIONS, unlike } from "./maker.ts";

const LOOK_ALIKES = [
  ["red-apple", "tomato"],
  ["chicken", "rooster"],
  ["smiling-face-with-smiling-eyes", "face-savoring-food"],
  ["hugging-face", "smiling-face-with-smiling-eyes"],
  ["shushing-face", "thinking-face"],
  ["tangerine", "orange-circle"],
  ["yawning-face", "shushing-face"],
  ["broccoli", "deciduous-tree"],
  ["pencil", "crayon"],
  ["ambulance", "bus"],
];

/** Columns and rows, in the first rounds and in the last. */
const FIELDS = {
  babys: [[2, 2], [3, 2]],
  kids: [[4, 3], [4, 4]],
  juniors: [[5, 4], [5, 6]],
} as const;

/** One picture in a field differs: plainly for Babys, and barely for Juniors. */
export const odd: Maker = (bench) => {
  const { band, round, random, gallery, t } = bench;
  const [columns, rows] = FIELDS[band][round < 3 ? 0 : 1];
  const two = band === "babys" ? unlike(bench, 2) : random.shuffle(
    band === "kids"
      ? gallery.inGroups(random.pick(["animal", "fruit", "vehicle", "bird"]))
      : random.pick(LOOK_ALIKES).map(gallery.named),
  );
  const crowd = range(columns * rows - 1).map(() => at(two, 1));
  return { text: t("ask_odd"), columns, ...mixed(at(two, 0), crowd, random) };
};

export const shadow: Maker = (bench) => {
  const { band, random, gallery, t } = bench;
  // Animals have outlines of their own, where fruit and toys are often just round.
  const owner = random.pick(gallery.inGroups("animal", "bird"));
  const others = random.shuffle(["fruit", "vehicle", "clothes"]).slice(0, OPTIONS[band] - 1)
    .map((group) => random.pick(gallery.inGroups(group)));
  return {
    text: t("ask_shadow"),
    scene: { items: [owner], columns: 1, shadow: true },
    ...mixed(owner, others, random),
  };
};

export const count: Maker = (bench) => {
  const { band, round, random, t } = bench;
  const columns = band === "juniors" ? 6 : 4;
  const size = columns * (round < 3 ? 3 : 4);
  const kinds = unlike(bench, band === "juniors" ? 5 : 3);
  const target = at(kinds, 0);
  const many = 2 + random.int(Math.floor(size / 3));
  const items = range(size).map((n) => n < many ? target : random.pick(kinds.slice(1)));
  return {
    text: t("ask_count"),
    scene: { items: random.shuffle(items), columns, target },
    ...mixed(numeral(many), numbersNear(many, bench), random),
  };
};
