import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { TextForm } from "@/components/rooms/act.tsx";
import { PhaseTimer, Skip } from "@/components/rooms/phase.tsx";
import { useRoom } from "@/components/rooms/screen.ts";
import { classes } from "@/components/ui/classes.ts";
import { Problem } from "@/components/ui/form.tsx";
import { MAX_GUESS_LENGTH } from "@/lib/games/draw/numbers.ts";
import { SHEET, WIDTHS } from "@/lib/ink/marks.ts";
import { Move, type TurnProps } from "./parts.ts";
import { Guesses, GuessLine, Tally } from "./sides.tsx";
import { Sketch } from "./sketch.tsx";
import { Toolbox } from "./toolbox.tsx";
import { useLiveInk } from "./use_ink.ts";
import { useKeyboardRoom } from "./use_keyboard_room.ts";
import { type Brush, usePointer } from "./use_pointer.ts";
import { WordLine } from "./word.tsx";

const FIRST_BRUSH: Brush = { tool: "pen", color: "black", width: WIDTHS[1] };

function Reply({ view, turn, t }: TurnProps): VNode | null {
  const { r } = useRoom();
  if (view.phase === "reveal") {
    return (
      <>
        {!turn.gains.some((gain) => gain > 0) && <p class="verdict">{t("nobody_solved")}</p>}
        <Skip label={r("next")} />
      </>
    );
  }
  if (!view.me) return view.you ? <p class="centre muted">{r("watching")}</p> : null;
  if (turn.word !== undefined) return <p class="notice">{t("you_solved")}</p>;
  return (
    <TextForm
      action={{ type: "guess", turn: turn.number }}
      label={t("your_guess")}
      button={t("send")}
      maxLength={MAX_GUESS_LENGTH}
    />
  );
}

/** A turn's drawing, while it is made and when its word is revealed. */
export function Easel(props: TurnProps): VNode {
  const { view, turn, t } = props;
  const { canvas, add, problem } = useLiveInk(turn.number);
  const [brush, setBrush] = useState(FIRST_BRUSH);
  const pointer = usePointer(brush, add);
  const isDrawing = view.phase === "draw" && view.me?.player === turn.drawer;
  const byline = t("drawing_by", { name: view.names[turn.drawer] ?? "" });
  const latest = turn.guesses[turn.guesses.length - 1];
  const ownLatest = turn.guesses.filter(({ player }) => player === view.me?.player).pop();
  // With the keyboard up or the tools out the list is hidden, so one guess rides on the canvas.
  const pinned = isDrawing ? latest : ownLatest?.verdict === "close" && ownLatest;
  return (
    <div
      class={classes("easel", `is-${view.phase}`, isDrawing && "is-mine")}
      ref={useKeyboardRoom()}
    >
      <p class="easel-status">
        <b>{byline}</b>
        <span class="muted">{t("place", { place: turn.place, total: turn.total })}</span>
      </p>
      <WordLine {...props} />
      <PhaseTimer />
      <div class="sheet">
        {turn.strokes ? <Sketch strokes={turn.strokes} label={byline} /> : (
          <canvas
            ref={canvas}
            {...SHEET}
            role="img"
            aria-label={byline}
            {...isDrawing && pointer}
          />
        )}
        {view.phase === "draw" && pinned && (
          <div class="pinned" key={pinned.serial} aria-hidden="true">
            <GuessLine {...props} guess={pinned} />
          </div>
        )}
        {isDrawing && <Problem message={problem} />}
      </div>
      <div class="easel-desk">
        {isDrawing ? <Toolbox {...{ brush, setBrush, add, t }} /> : <Reply {...props} />}
        {isDrawing && turn.canHurry && (
          <Move action={{ type: "done", turn: turn.number }} class="button primary">
            {t("done")}
          </Move>
        )}
      </div>
      <Guesses {...props} />
      <Tally {...props} />
    </div>
  );
}
