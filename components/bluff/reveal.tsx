import type { VNode } from "preact";
import { CardQuestion, CardText } from "@/components/rooms/card_text.tsx";
import { People } from "@/components/rooms/roll_call.tsx";
import { Gain, Scores } from "@/components/rooms/scores.tsx";
import { Art } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import { POINTS } from "@/lib/games/bluff/numbers.ts";
import type { Exposed, RoundRow } from "@/lib/games/bluff/view.ts";
import { type BluffProps, lengthClass } from "./parts.ts";

/** With more players than this, the TV's table gives each a single line. */
const ROOMY_ROWS = 7;

/** One lie in three beats: who believed it, the stamp, and who wrote it. */
export function Lie({ view, t, lie }: BluffProps & { lie: Exposed }): VNode {
  const { text, authors, believers } = lie;
  return (
    <div class="scene exposing">
      <CardQuestion {...view.question} />
      <div class={classes("lie-card", lengthClass(text))}>
        <strong>
          <CardText text={text} lang={view.question.lang} />
        </strong>
        <b class="stamp">{t("a_lie")}</b>
      </div>
      <div class="cast">
        <section class="panel">
          <Art name="face-with-spiral-eyes" />
          <h3>{t("believed_by")}</h3>
          <People people={believers} />
        </section>
        <section class="panel liars">
          <Art name={authors.length > 0 ? "lying-face" : "smiling-face-with-horns"} />
          <h3>
            {t(authors.length > 0 ? "written_by" : "our_lie")}{" "}
            {authors.length > 0 && <Gain points={believers.length * POINTS.eachFooled} />}
          </h3>
          {authors.length > 0 && <People people={authors} />}
        </section>
      </div>
    </div>
  );
}

export function foundTruth({ me, truth }: BluffProps["view"]): boolean {
  return truth?.believers.some(({ player }) => player === me?.player) ?? false;
}

export function verdictOf(view: BluffProps["view"]): "you_found" | "you_missed" | "you_fell" {
  return foundTruth(view) ? "you_found" : view.me?.pick === null ? "you_missed" : "you_fell";
}

/** The truth, who found it, and the table with everyone's lie. */
export function Truth(
  { view, t, truth }: BluffProps & { truth: Exposed & { rows: RoundRow[] } },
): VNode {
  const { me, question } = view;
  const isFound = truth.believers.length > 0;
  return (
    <div class="truth">
      <div class="scene">
        <CardQuestion {...question} />
        <p class="answer">
          {t("the_truth")}
          <strong>
            <CardText text={truth.text} lang={question.lang} />
          </strong>
        </p>
        {me && (
          <p class="chip instruction phone-only">
            <Art name={foundTruth(view) ? "partying-face" : "face-with-peeking-eye"} />
            {t(verdictOf(view))}
          </p>
        )}
        <h3>
          {t(isFound ? "found_by" : "nobody_found")} {isFound && <Gain points={POINTS.truth} />}
        </h3>
        {isFound && <People people={truth.believers} />}
      </div>
      <Scores
        rows={truth.rows}
        you={me?.player}
        class={classes("round-table", truth.rows.length > ROOMY_ROWS && "is-crowded")}
        gainOf={({ gain }) => gain}
        note={({ lie }) =>
          lie !== null && (
            <span class="told muted">
              <CardText text={lie} lang={question.lang} />
            </span>
          )}
      />
    </div>
  );
}
