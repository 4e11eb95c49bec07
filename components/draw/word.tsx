import type { VNode } from "preact";
import type { Hint } from "@/lib/games/draw/hint.ts";
import { direction } from "@/lib/i18n/lang.ts";
import type { TurnProps } from "./parts.ts";

/** A hint as a screen reader says it. */
export function spelledOut(hint: Hint, t: TurnProps["t"]): string {
  return hint.flat().map((letter) => letter ?? t("blank")).join(" ");
}

/** The word, or its blanks. They run in the word's direction, whatever the page's is. */
export function WordLine({ view, turn: { word, hint = [], drawer }, t }: TurnProps): VNode {
  const { wordLang: lang, phase, me } = view;
  if (word !== undefined) {
    const lead = phase === "reveal" ? t("the_word") : me?.player === drawer && t("you_draw");
    return (
      <h2 class="draw-word" key={phase}>
        {lead && <small>{lead}</small>} <bdi lang={lang}>{word}</bdi>
      </h2>
    );
  }
  const letters = hint.flat();

  return (
    <h2 class="draw-word" style={`--letters:${letters.length + hint.length}`}>
      <span class="blanks" lang={lang} dir={direction(lang)} aria-hidden="true">
        {hint.map((part, index) => (
          <span key={index}>
            {part.map((letter, place) => <b key={`${place}${letter}`}>{letter}</b>)}
          </span>
        ))}
      </span>
      <small>{t("letters", { count: letters.length })}</small>
      <span class="unseen">{spelledOut(hint, t)}</span>
    </h2>
  );
}
