import { mixed } from "@/lib/games/steps/options.ts";
import { GAP } from "@/lib/games/steps/step.ts";
import { at } from "@/lib/platform/list.ts";
import { type Maker, OPTIONS, unlike } from "./maker.ts";

const FIRST_SIZE = { babys: 2, kids: 4, juniors: 6 };

/** Pictures are studied, then one goes. For Juniors the rest also change places. */
export const missing: Maker = (bench) => {
  const { band, round, random, gallery, t } = bench;
  const size = FIRST_SIZE[band] + Math.floor(round / (band === "babys" ? 3 : 2));
  const pictures = unlike(bench, size + OPTIONS[band] - 1);
  const study = pictures.slice(0, size);
  const gone = random.int(size);
  const left = study.with(gone, gallery.named(GAP));
  return {
    text: t("ask_missing"),
    study,
    scene: {
      items: band === "juniors" ? random.shuffle(left) : left,
      columns: size > 4 ? Math.ceil(size / 2) : size,
    },
    ...mixed(at(study, gone), pictures.slice(size), random),
  };
};
