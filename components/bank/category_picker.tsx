import type { VNode } from "preact";
import { Art, hueStyle, Shape } from "@/components/ui/art.tsx";
import { CATEGORIES } from "@/content/i18n/categories.ts";
import type { Shelf } from "@/lib/bank/shelf.ts";
import { type Group, GROUPS } from "@/lib/bank/taxonomy.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { fold } from "@/lib/text/fold.ts";

interface Props {
  shelves: Shelf[];
  chosen: string[];
  favourites: string[];
  query: string;
  reader: Reader;
}

/** Checkboxes named `category`, in groups, the chosen and the favourites first. It needs the `setup` sheet. */
export function CategoryPicker({ shelves, chosen, favourites, query, reader }: Props): VNode {
  const t = translator(CATEGORIES, reader);
  const groupOf = ({ category }: Shelf): Group | "chosen" | "favourites" =>
    chosen.includes(category.id)
      ? "chosen"
      : favourites.includes(category.id)
      ? "favourites"
      : category.group;
  const wordsOf = ({ category }: Shelf): string =>
    fold(`${inLang(category.name, reader.lang)} ${t(category.group)}`);
  const isShown = (shelf: Shelf): boolean =>
    chosen.includes(shelf.category.id) || wordsOf(shelf).includes(fold(query));
  const grouped = Map.groupBy(shelves, groupOf);
  // Persian readers' own categories come before the rest.
  const order = new Set(
    [
      "chosen",
      "favourites",
      "mine",
      ...reader.lang === "fa" ? ["iran"] as const : [],
      ...GROUPS,
    ] as const,
  );

  const tile = (shelf: Shelf): VNode => {
    const { id, art, hue, name: names } = shelf.category;
    const name = inLang(names, reader.lang);
    return (
      <li key={id} data-words={wordsOf(shelf)} hidden={!isShown(shelf)}>
        <label class="choice">
          <input type="checkbox" name="category" value={id} checked={chosen.includes(id)} />
          <span class="category hued" style={hueStyle(hue)}>
            <Art name={art} lazy />
            <b dir="auto">{name}</b>
            <small class="muted">
              {t("questions", { count: shelf.count(reader.lang) || shelf.questions.length })}
            </small>
          </span>
        </label>
        <button
          type="submit"
          class="favourite tone-4"
          name="favourite"
          value={id}
          aria-pressed={favourites.includes(id)}
          aria-label={t("favourite", { name })}
        >
          <Shape />
        </button>
      </li>
    );
  };
  return (
    <>
      {!shelves.some(isShown) && <p class="panel">{t("none_found")}</p>}
      {[...order].filter((group) => grouped.has(group)).map((group) => (
        <section key={group} class="stack" data-group hidden={!grouped.get(group)?.some(isShown)}>
          <h3>{t(group)}</h3>
          <ul class="tiles categories">{grouped.get(group)?.map(tile)}</ul>
        </section>
      ))}
    </>
  );
}
