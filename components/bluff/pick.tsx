import type { VNode } from "preact";
import { Act } from "@/components/rooms/act.tsx";
import { CardQuestion, CardText } from "@/components/rooms/card_text.tsx";
import { RollCall } from "@/components/rooms/roll_call.tsx";
import { Shape, tone } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import type { BluffAction } from "@/lib/games/bluff/bluff.ts";
import { type BluffProps, lengthClass } from "./parts.ts";

const Move = Act<BluffAction>;
/** With more options than this, the TV sets them smaller. */
const ROOMY_OPTIONS = 8;

function Option({ view, t, text, option }: BluffProps & { text: string; option: number }): VNode {
  const { me, round, question } = view;
  const face = (
    <>
      <Shape />
      <span class="grow">
        <CardText text={text} lang={question.lang} />
      </span>
      {me?.own === option && <small>{t("your_lie")}</small>}
    </>
  );
  const look = {
    class: classes("option", tone(option), lengthClass(text)),
    style: `--n:${option}`,
  };
  if (!me) return <div {...look}>{face}</div>;
  const isLocked = me.pick !== null || me.own === option;
  return (
    <Move
      {...look}
      action={{ type: "pick", round, option }}
      class={classes(look.class, me.pick === option ? "is-chosen" : isLocked && "is-faded")}
      aria-pressed={me.pick === option}
      disabled={isLocked}
    >
      {face}
    </Move>
  );
}

export function Pick({ view, t }: BluffProps): VNode {
  const { me, options = [] } = view;
  return (
    <div class="picking">
      <div class="scene">
        <CardQuestion {...view.question} />
        <p class="instruction">{t(me && me.pick !== null ? "picked" : "which_is_true")}</p>
        <div class={classes("options", options.length > ROOMY_OPTIONS && "is-crowded")}>
          {options.map((text, option) => (
            <Option key={option} view={view} t={t} text={text} option={option} />
          ))}
        </div>
      </div>
      <RollCall called={view.rollCall ?? []} />
    </div>
  );
}
