// The score of a duel, and its rounds side by side.
import type { VNode } from "preact";
import { NameTag } from "@/components/site/flair.tsx";
import { skyStyle } from "@/components/solo/looks.ts";
import { Art, Icon } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import type { DuelKey } from "@/content/i18n/duels.ts";
import { QUESTIONS_PER_ROUND, ROUNDS } from "@/lib/duels/numbers.ts";
import type { DuelView, Face, Recap } from "@/lib/duels/view.ts";
import { direction, inLang } from "@/lib/i18n/lang.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import { range } from "@/lib/platform/list.ts";
import { Avatar, DUEL_LOOK, Marks, nameOf } from "./parts.tsx";

export interface BoardProps {
  view: DuelView;
  t: Translate<DuelKey>;
}

export function Versus({ view: { you, rival }, t }: BoardProps): VNode {
  const side = (face: Face, name: string): VNode => (
    <div class={name}>
      <Avatar face={face} />
      <bdi>{nameOf(face, t)}</bdi>
      <NameTag flair={face.flair} />
    </div>
  );
  return (
    <header class="versus sky" style={skyStyle(DUEL_LOOK)}>
      <h1 class="unseen">{t("title")}</h1>
      {side(you, "is-you")}
      <p class="versus-score">
        <b>{t.number(you.score)}</b>
        <Art name={DUEL_LOOK.art} />
        <b>{t.number(rival.score)}</b>
      </p>
      {side(rival, "is-rival")}
    </header>
  );
}

function Looking({ view, t, recap }: BoardProps & { recap: Recap }): VNode {
  const { lang, text, answer, yours, theirs } = recap;
  const picked = (face: Face, pick: string | null): VNode => (
    <small>
      <Icon name={pick === answer ? "check" : "xmark"} /> <bdi>{nameOf(face, t)}</bdi>:{" "}
      <bdi>{pick === null ? t("no_answer") : t.digits(pick, lang)}</bdi>
    </small>
  );
  return (
    <li>
      <p lang={lang} dir={direction(lang)}>
        {t.digits(text, lang)}{" "}
        <b>
          <bdi>{t.digits(answer, lang)}</bdi>
        </b>
      </p>
      {picked(view.you, yours)}
      {theirs !== undefined && picked(view.rival, theirs)}
    </li>
  );
}

/** A round that the viewer has played opens to its questions. */
export function Rounds({ view, t, recaps }: BoardProps & { recaps: Recap[] }): VNode {
  return (
    <ol class="rounds" aria-label={t("rounds")}>
      {range(ROUNDS).map((round) => {
        const category = view.rounds[round];
        const played = recaps.slice(round * QUESTIONS_PER_ROUND, (round + 1) * QUESTIONS_PER_ROUND);
        const line = (
          <>
            <Marks face={view.you} round={round} t={t} />
            <span class="round-name">
              <small>{t("round", { round: round + 1 })}</small>
              {category && <b>{inLang(category.name, t.lang)}</b>}
            </span>
            <Marks face={view.rival} round={round} t={t} />
          </>
        );
        return (
          <li key={round} class={classes(round === view.round && !view.result && "is-now")}>
            {played.length === 0 ? <div class="round-line">{line}</div> : (
              <details>
                <summary class="round-line">{line}</summary>
                <ol class="recaps">
                  {played.map((recap, index) => <Looking key={index} {...{ view, t, recap }} />)}
                </ol>
              </details>
            )}
          </li>
        );
      })}
    </ol>
  );
}
