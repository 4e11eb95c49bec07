import type { VNode } from "preact";
import { Name, Skip } from "@/components/rooms/phase.tsx";
import { Art, tone } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import type { OutsiderKey } from "@/content/i18n/outsider.ts";
import type { Person, Turn } from "@/lib/games/outsider/view.ts";
import { SecretCard } from "./card.tsx";
import { Clues, Replies } from "./clues.tsx";
import { crowdClass, Move, type Props, Tag } from "./parts.tsx";

/** The circle seen from above, with a beam on the two who are talking. It repeats the text. */
function Ring({ circle, asking }: { circle: Person[]; asking: Turn }): VNode {
  const talking = [asking.asker.person, asking.answerer.person];
  const turn = circle.findIndex(({ person }) => person === asking.asker.person);
  return (
    <div
      class={classes("ring", crowdClass(circle))}
      style={`--people:${circle.length};--turn:${turn}`}
      aria-hidden="true"
    >
      <i class="beam" />
      <Art name="speech-balloon" />
      {circle.map((who, place) => (
        <div
          key={who.person}
          class={classes("sitter", tone(who.person), talking.includes(who.person) && "is-talking")}
          style={`--place:${place}`}
        >
          <b>{[...who.name][0]}</b>
          <Name {...who} />
        </div>
      ))}
    </div>
  );
}

/** A turn among bots, in which clues are read and chosen instead of spoken. */
function ClueTurn(props: Props & { asking: Turn; isLast: boolean }): VNode {
  const { view: { replies, round, self, you }, t, asking: { asker, turn }, isLast } = props;
  return (
    <>
      <div class="scene">
        <h2 class={classes("lead", replies && "is-yours")}>
          {t(replies ? "pick_clue" : "read_clues")}
        </h2>
        <Clues {...props} />
        {replies && <Replies {...props} turn={turn} />}
      </div>
      <SecretCard {...props} small />
      {!replies && (self === asker.person || you?.isHost) && (
        <div class="actions">
          <Move action={{ type: "asked", round, turn }} class="button primary big" first>
            {t(isLast ? "to_vote" : "next_clue")}
          </Move>
        </div>
      )}
    </>
  );
}

/** What a turn asks of one person, if anything. */
export function partIn({ asker, answerer }: Turn, self?: number): OutsiderKey | null {
  return self === asker.person ? "you_ask" : self === answerer.person ? "you_answer" : null;
}

export function Questions(props: Props): VNode | null {
  const { view: { asking, circle = [], self, round, you, said, replies }, t } = props;
  if (!asking) return null;
  const { asker, answerer, turn, idea } = asking;
  const part = partIn(asking, self);
  const isLast = circle.at(-1)?.person === asker.person;
  if (said || replies) return <ClueTurn {...props} asking={asking} isLast={isLast} />;
  return (
    <>
      <div class="scene talk">
        <Ring circle={circle} asking={asking} />
        <div class="stack centre">
          <h2 class={classes("lead", part && "is-yours")}>{t(part ?? "listen")}</h2>
          <p key={turn} class="pair">
            <Tag who={asker} />
            {t("asks")}
            <Tag who={answerer} />
          </p>
          <p class="idea">
            <small class="muted">{t(asker.bot ? "bot_asks" : "idea")}</small>
            {t(`idea_${idea}` as OutsiderKey)}
          </p>
          {answerer.bot && <p>{t("bot_answers", { name: answerer.name })}</p>}
        </div>
      </div>
      <SecretCard {...props} small />
      {(part || you?.isHost) && (
        <div class="actions">
          <Move action={{ type: "asked", round, turn }} class="button primary big" first>
            {t(isLast ? "to_vote" : "next_question")}
          </Move>
          {!isLast && <Skip label={t("to_vote")} />}
        </div>
      )}
    </>
  );
}
