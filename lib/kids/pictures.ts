import { allowedPictures } from "@/lib/bank/children/pictures.ts";
import type { Item } from "@/lib/games/steps/step.ts";
import { inLang, type Lang } from "@/lib/i18n/lang.ts";
import { memoByKey } from "@/lib/platform/memo.ts";

/** The children's pictures, named in one language. */
export interface Gallery {
  named(art: string): Item;
  inGroups(...groups: string[]): Item[];
}

export const galleryIn = memoByKey((lang: Lang): Gallery => {
  const pictures = allowedPictures()
    .map(({ art, group, name }) => ({ group, item: { art, text: inLang(name, lang) } }));
  const byArt = new Map(pictures.map(({ item }) => [item.art, item]));
  return {
    named: (art) => byArt.get(art) ?? { art, text: "" },
    inGroups: (...groups) =>
      pictures.filter(({ group }) => groups.includes(group)).map(({ item }) => item),
  };
});
