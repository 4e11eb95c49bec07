import type { VNode } from "preact";
import { Name } from "@/components/rooms/phase.tsx";
import { Shape, tone } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import { SecretCard } from "./card.tsx";
import { Clues } from "./clues.tsx";
import {
  crowdClass,
  isAwaited,
  Move,
  PassTo,
  Poster,
  Progress,
  type Props,
  Tag,
  Tally,
} from "./parts.tsx";

export function Vote(props: Props): VNode {
  const { view, t } = props;
  const { round, circle = [], self, holder, isSpy, votedFor, outsiderCount = 1 } = view;
  const question = t(isSpy ? "who_is_spy" : "who_is_outsider", { count: outsiderCount });
  const suspects = circle.filter(({ person }) => person !== self).sort((a, b) =>
    a.person - b.person
  );
  const hint = holder
    ? <PassTo holder={holder} t={t} />
    : <p class="lead">{t(votedFor === undefined ? "vote_on_phones" : "you_voted")}</p>;
  if (!isAwaited(view)) {
    return (
      <div class="scene">
        <Poster art="ballot-box-with-ballot">{question}</Poster>
        {hint}
        <Progress {...props} />
      </div>
    );
  }
  return (
    <>
      {/* Drawn anew for each holder, so that no focus ring shows the last one's vote. */}
      <div key={self} class="scene">
        {holder && hint}
        <h2 class="headline">{question}</h2>
        <Clues {...props} />
        <div class={classes("options is-compact", crowdClass(circle))}>
          {suspects.map((who) => (
            <Move
              key={who.person}
              action={{ type: "vote", round, suspect: who.person, holder: holder?.person }}
              class={classes("option", tone(who.person))}
            >
              <Shape />
              <Name {...who} />
            </Move>
          ))}
        </div>
      </div>
      <SecretCard {...props} small />
    </>
  );
}

export function Guess(props: Props): VNode {
  const { view, t } = props;
  const { round, caught = [], options = [], holder, self } = view;
  const picks = isAwaited(view);
  return (
    <div key={self} class="scene last-chance">
      <Poster art="police-car-light">{t("unmasked")}</Poster>
      {holder && picks
        ? <PassTo holder={holder} t={t} />
        : (
          <p class={classes("row centre culprits", caught.length > 1 && "is-several")}>
            {caught.map((who) => <Tag key={who.person} who={who} />)}
          </p>
        )}
      {picks && view.said ? <Clues {...props} /> : <Tally {...props} />}
      <p class={classes("lead", picks && "is-yours")}>{t(picks ? "last_chance" : "keep_quiet")}</p>
      <div class="options is-compact">
        {options.map((word, option) =>
          picks
            ? (
              <Move
                key={word}
                action={{ type: "guess", round, option, holder: holder?.person }}
                class="option"
              >
                <bdi>{word}</bdi>
              </Move>
            )
            : <bdi key={word} class="option is-faded">{word}</bdi>
        )}
      </div>
    </div>
  );
}
