import type { VNode } from "preact";
import { Answer, Prompt } from "@/components/bank/prompt.tsx";
import { Qr } from "@/components/rooms/invite.tsx";
import { ReportLink } from "@/components/rooms/report_link.tsx";
import { useRoom } from "@/components/rooms/screen.ts";
import { Art, hueStyle, Icon, Shape, tone } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import type { QuestionView } from "@/lib/games/board/view.ts";
import { helpNews, Helps } from "./helps.tsx";
import { type BoardProps, FEW_TEAMS, levelOf, LEVELS, Move, teamName } from "./parts.ts";
import { HELP_ART, SURPRISE_ART } from "./pictures.ts";
import { Undo } from "./status.tsx";

type Props = BoardProps & { question: QuestionView };

function Head({ view, t, question }: Props): VNode {
  const { category, value, faceValue, answering, pausedMs, surprise, source } = question;
  const { timer } = useRoom();
  const level = levelOf(faceValue);
  const remainingMs = pausedMs ?? view.remainingMs;
  const team = teamName(view, answering);
  const played = helpNews({ view, t, question });
  return (
    <div class="question-top">
      <div class="question-head">
        <div class="row grow">
          <span class="chip hued" style={hueStyle(category.hue)}>
            <Art name={category.art} />
            <bdi>{category.name}</bdi>
          </span>
          <span class="chip value">{t.number(value)}</span>
          <span class={`chip level level-${level}`}>{t(LEVELS[level])}</span>
          {source !== "card" && <span class="chip">{t(`source_${source}`)}</span>}
          {question.doubledBy !== null && <span class="chip">{t("doubled")}</span>}
          {view.phase === "question" && answering !== null && (
            <span class={`chip toned ${tone(answering)}`}>
              {t(question.passed ? "passed_to" : "turn_of", { team })}
            </span>
          )}
          {played && (
            <span key={view.news?.step} class="chip played-help">
              <Art name={HELP_ART[played.help]} />
              {played.text}
            </span>
          )}
          {pausedMs !== undefined && <span class="chip">{t("paused")}</span>}
        </div>
        {view.phase === "reveal" && <ReportLink isSmall />}
        {remainingMs !== null && view.limitMs &&
          timer({ remainingMs, limitMs: view.limitMs, paused: pausedMs !== undefined })}
      </div>
      {surprise && (
        <p class="surprise">
          <Art name={SURPRISE_ART[surprise]} />
          <span>
            <b>{t(`surprise_${surprise}`)}</b>
            {t(`surprise_${surprise}_does`)}
          </span>
        </p>
      )}
    </div>
  );
}

function Controls({ view, t, question }: Props): VNode {
  const { serial, answering, next, pausedMs, aside, secret } = question;
  const resumes = pausedMs !== undefined || aside !== undefined;
  return (
    <div class="controls">
      <div class="actions thumb-bar">
        <Move
          action={{ type: "reveal", question: serial }}
          class="button primary big"
          shortcut="Space"
          first
        >
          {t("reveal")}
        </Move>
        {next !== null && answering !== null && (
          <Move action={{ type: "pass", question: serial, from: answering }} class="button big">
            <Icon name="right-left" />
            {t("pass_to", { team: teamName(view, next) })}
          </Move>
        )}
      </div>
      <div class="actions">
        {view.limitMs && (
          <Move action={{ type: resumes ? "resume" : "pause", question: serial }} shortcut="KeyP">
            <Icon name={resumes ? "play" : "pause"} />
            {t(resumes ? "resume" : "pause")}
          </Move>
        )}
        {(view.me?.team ?? null) === null && (
          // A wide screen may be the one that everybody is watching.
          <Move
            action={{ type: "peek", question: serial }}
            class="button phone-only"
            aria-pressed={!!secret}
          >
            <Icon name="eye" />
            {t("peek")}
          </Move>
        )}
        <Undo view={view} t={t} />
      </div>
    </div>
  );
}

function Ruling({ view, t, question: { serial, contenders, answering } }: Props): VNode {
  const isFew = contenders.length <= FEW_TEAMS;
  return (
    <div class={classes("actions ruling", isFew && "thumb-bar")}>
      <p>{t("who_was_right")}</p>
      {contenders.map((team) => (
        <Move
          key={team}
          action={{ type: "award", question: serial, team }}
          class={classes("button toned", tone(team), isFew && "big")}
          first={answering === null || team === answering}
        >
          <Shape />
          <bdi>{teamName(view, team)}</bdi>
        </Move>
      ))}
      <Move
        action={{ type: "award", question: serial, team: null }}
        class={classes("button", isFew && "big")}
      >
        {t("nobody")}
      </Move>
    </div>
  );
}

/** An open card, before its reveal and after. */
export function Question(props: Props): VNode {
  const { view, t, question } = props;
  const { prompt, twoAnswers, secret, actorPass, category, serial } = question;
  const { r } = useRoom();
  const isOpen = view.phase === "question";
  return (
    <>
      <Head {...props} />
      <Prompt key={serial} prompt={prompt} art={category.art} t={r}>
        {twoAnswers && (
          <p class="row centre two-answers">
            {twoAnswers.map((text) => (
              <bdi key={text} class="chip">{t.digits(text, prompt.lang)}</bdi>
            ))}
          </p>
        )}
        {actorPass && isOpen && (
          <div class="actor">
            <Qr path={`/r/${view.code}/charade?pass=${actorPass}`} alt={t("actor_scans")} />
            <p>{t("actor_scans")}</p>
          </div>
        )}
      </Prompt>
      {secret && (
        <div class="panel secret phone-only">
          <Answer answer={secret} lang={prompt.lang} t={r} />
        </div>
      )}
      {isOpen && <Helps {...props} />}
      {view.you?.isHost && (isOpen ? <Controls {...props} /> : <Ruling {...props} />)}
    </>
  );
}
