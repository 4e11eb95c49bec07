import type { VNode } from "preact";
import { optionsClass, OptionText } from "@/components/bank/options.tsx";
import { Prompt } from "@/components/bank/prompt.tsx";
import { Name, Skip } from "@/components/rooms/phase.tsx";
import { Gain, Scores } from "@/components/rooms/scores.tsx";
import { useRoom } from "@/components/rooms/screen.ts";
import { Art, Icon, Shape, tone } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import type { Me } from "@/lib/games/quiz/view.ts";
import { direction } from "@/lib/i18n/lang.ts";
import { sum } from "@/lib/platform/list.ts";
import { Finish, Head, type QuestionProps, type QuizProps } from "./parts.tsx";

const VERDICT_ART = {
  right: "partying-face",
  wrong: "face-with-peeking-eye",
  silent: "hourglass-done",
  late: "waving-hand",
};

export function verdictOf({ isLate, choice, gained }: Me): keyof typeof VERDICT_ART {
  if (isLate) return "late";
  return gained ? "right" : choice === undefined ? "silent" : "wrong";
}

function Verdict({ me, t }: { me: Me } & Pick<QuizProps, "t">): VNode {
  const { r } = useRoom();
  const verdict = verdictOf(me);
  return (
    <p class={`quiz-verdict is-${verdict}`}>
      <Art name={VERDICT_ART[verdict]} />
      <span class="grow">
        <strong>{t(verdict)}</strong>
        {me.rank && <small>{r("your_place", { rank: me.rank })}</small>}
      </span>
      <Gain points={me.gained} />
    </p>
  );
}

/** The options again, each filled as far as the share of the room that chose it. */
function Spread(props: QuestionProps): VNode {
  const { view: { spread = [], correct, me }, question: { options, media, lang }, t } = props;
  const all = sum(spread);
  return (
    <ul class={`${optionsClass(options, media)} quiz-spread`}>
      {spread.map((count, index) => (
        <li
          key={index}
          class={classes(
            "option",
            tone(index),
            index === correct ? "is-right" : "is-faded",
            index === me?.choice && "is-chosen",
          )}
          style={`--share:${count / (all || 1)}`}
        >
          <Shape />
          <OptionText text={options[index] ?? ""} lang={lang} t={t} />
          {index === correct && <Icon name="check" />}
          {index !== correct && index === me?.choice && <Icon name="xmark" />}
          <b aria-hidden="true">{t.number(count)}</b>
          <span class="unseen">
            {index === correct && `${t("right_answer")}. `}
            {index === me?.choice && `${t("your_answer")}. `}
            {t("chosen_by", { count })}
          </span>
        </li>
      ))}
    </ul>
  );
}

function Ranking({ view: { top = [], fastest, me }, t }: QuizProps): VNode {
  return (
    <section class="panel quiz-ranking">
      <p class="quiz-fastest">
        <Art name={fastest ? "high-voltage" : "thinking-face"} />
        {fastest
          ? (
            <>
              <span class="grow">
                <small class="muted">{t("fastest")}</small> <Name {...fastest} />
              </span>
              <b>{t("seconds", { seconds: Math.ceil(fastest.elapsedMs / 100) / 10 })}</b>
            </>
          )
          : t("nobody_knew")}
      </p>
      <Scores rows={top} you={me?.player} gainOf={({ gained }) => gained} />
    </section>
  );
}

export function Reveal(props: QuestionProps): VNode {
  const { view, question, t } = props;
  const { note, lang } = question;
  const { r } = useRoom();
  return (
    <>
      <Head {...props} />
      <div class="quiz-reveal">
        {view.me && <Verdict me={view.me} t={t} />}
        <div class="column quiz-asked">
          <Prompt prompt={question} t={r}>
            {note && (
              <p class="quiz-note" lang={lang} dir={direction(lang)}>
                <Art name="light-bulb" /> {t.digits(note, lang)}
              </p>
            )}
          </Prompt>
          <Spread {...props} />
        </div>
        <Ranking {...props} />
        {view.desk && (
          <div class="actions is-pinned quiz-next">
            <Skip label={view.round === view.rounds ? t("results") : r("next")} first />
            <Finish {...props} />
          </div>
        )}
      </div>
    </>
  );
}
