import type { VNode } from "preact";
import { WhatNext } from "@/components/rooms/what_next.tsx";
import { FinishEarly } from "@/components/rooms/finish_early.tsx";
import { Confetti } from "@/components/rooms/podium.tsx";
import { ReportLink } from "@/components/rooms/report_link.tsx";
import type { Screens } from "@/components/rooms/screen.ts";
import { phaseCue } from "@/components/rooms/use_device.ts";
import { Icon } from "@/components/ui/art.tsx";
import type { BoardKey } from "@/content/i18n/board.ts";
import type { NewsKind } from "@/lib/games/board/state.ts";
import type { BoardView } from "@/lib/games/board/view.ts";
import type { Cue } from "@/lib/sound/effects.ts";
import { Grid } from "./grid.tsx";
import { narrate } from "./narrate.ts";
import type { BoardProps } from "./parts.ts";
import { Question } from "./question.tsx";
import { Result } from "./result.tsx";
import { Status, Undo } from "./status.tsx";
import { TeamChoice, Teams, TeamSheet } from "./teams.tsx";
import { WheelScene } from "./wheel_scene.tsx";

const NEWS_CUES: Partial<Record<NewsKind, Cue>> = {
  right: "right",
  bonus: "right",
  nobody: "wrong",
  penalty: "penalty",
  undo: "tap",
};

function cueFor(view: BoardProps["view"], before: BoardProps["view"]): Cue | null {
  const { news, question } = view;
  if (news && news.step !== before.news?.step && view.phase !== "finished") {
    return NEWS_CUES[news.kind] ?? "help";
  }
  if (question?.surprise && !before.question) return "surprise";
  const passed = question && before.question && question.answering !== before.question.answering;
  return passed ? "pass" : phaseCue(view, before);
}

function BoardMenu({ view, t }: BoardProps): VNode {
  const isOver = view.phase === "finished";
  return (
    <>
      <section class="panel actions">
        {view.you?.isHost && !isOver && <FinishEarly t={t} />}
        {view.you?.isHost && (
          <form class="actions" method="post" action={`/r/${view.code}/link`}>
            <button type="submit" class="button">
              <Icon name="link" />
              {t("round_link")}
            </button>
          </form>
        )}
        <ReportLink />
      </section>
      {view.me && !isOver && <TeamChoice view={view} t={t} />}
      {view.you?.isHost && <TeamSheet view={view} t={t} />}
    </>
  );
}

function Finished({ view, t }: BoardProps): VNode {
  return (
    <>
      <Confetti />
      {view.result && <Result result={view.result} t={t} />}
      <WhatNext>
        <Undo view={view} t={t} />
        {/* In the same room even for a host alone, since a TV may be following it. */}
        <a class="button big" href={`/board?preset=${view.preset}&room=${view.code}`}>
          {t("new_round")}
        </a>
      </WhatNext>
    </>
  );
}

function Scene(props: BoardProps): VNode {
  const { question, wheel } = props.view;
  if (question) return <Question {...props} question={question} />;
  if (wheel) return <WheelScene {...props} wheel={wheel} />;
  return (
    <>
      <Status {...props} />
      <Grid {...props} />
    </>
  );
}

function Play(props: BoardProps): VNode {
  const { result, me, you } = props.view;
  if (result) return <Finished {...props} />;
  return (
    <>
      {me?.team === null && !you?.isHost && <TeamChoice {...props} />}
      <Scene {...props} />
      <Teams {...props} />
    </>
  );
}

export const BOARD_SCREENS: Screens<BoardView, BoardKey> = {
  Play,
  Menu: BoardMenu,
  cueFor,
  narrate,
};
