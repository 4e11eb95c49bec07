import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Ending } from "@/components/rooms/ending.tsx";
import { PhaseHead } from "@/components/rooms/phase.tsx";
import { type Screens, useRoom } from "@/components/rooms/screen.ts";
import { phaseCue } from "@/components/rooms/use_device.ts";
import { Art, Shape, tone } from "@/components/ui/art.tsx";
import type { DrawKey } from "@/content/i18n/draw.ts";
import type { DrawView } from "@/lib/games/draw/view.ts";
import { Easel } from "./easel.tsx";
import { Awards, Gallery } from "./gallery.tsx";
import { narrate } from "./narrate.ts";
import { Move, type Props, type TurnProps } from "./parts.ts";

/** Tells the game that this device runs script. One that never does is never waited for. */
function useReady({ me, phase }: Props["view"]): void {
  const { send } = useRoom();
  // The room connects in an effect of its own, which runs after this component's first.
  const [isConnected, setConnected] = useState(false);
  const isDue = isConnected && me?.ready === false && phase !== "finished";
  useEffect(() => setConnected(true), []);
  useEffect(() => isDue ? send({ type: "ready" }) : undefined, [isDue]);
}

function Choose({ view, turn, t }: TurnProps): VNode {
  const { number, options, place, total, drawer } = turn;
  return (
    <>
      <PhaseHead>
        <span class="chip">{t("place", { place, total })}</span>
      </PhaseHead>
      <div class="scene draw-scene">
        <Art name="artist-palette" />
        <h2 class="headline">
          {options ? t("choose") : t("choosing", { name: view.names[drawer] ?? "" })}
        </h2>
        {options
          ? (
            <div class="options">
              {options.map((word, option) => (
                <Move
                  key={word}
                  action={{ type: "choose", turn: number, option }}
                  class={`option ${tone(option)}`}
                >
                  <Shape />
                  <bdi lang={view.wordLang}>{word}</bdi>
                </Move>
              ))}
            </div>
          )
          : <p class="muted">{t("choosing_wait")}</p>}
      </div>
    </>
  );
}

function Scene(props: Props): VNode {
  const { view: { phase, turn, gallery, awards }, t } = props;
  if (gallery) return <Gallery {...props} gallery={gallery} />;
  if (awards) return <Awards {...props} awards={awards} />;
  if (turn && phase === "choose") return <Choose {...props} turn={turn} />;
  if (turn) return <Easel key={turn.number} {...props} turn={turn} />;
  return (
    <>
      <PhaseHead>{null}</PhaseHead>
      <div class="scene draw-scene">
        <Art name="crayon" />
        <h2 class="headline">{t("get_ready")}</h2>
      </div>
    </>
  );
}

function NeedsScript({ t }: Pick<Props, "t">): VNode {
  return (
    <div class="panel stack centre needs-script">
      <h2>{t("needs_script")}</h2>
      <p>{t("needs_script_how")}</p>
    </div>
  );
}

function Play(props: Props): VNode {
  const { view, t } = props;
  useReady(view);
  if (view.phase === "finished") return <Ending rows={view.rows} you={view.me?.player} />;
  return (
    <>
      <noscript>
        <NeedsScript t={t} />
      </noscript>
      <div class="scripted" data-player={view.me?.ready ? view.me.player : undefined}>
        <Scene {...props} />
      </div>
    </>
  );
}

function solvedCount({ turn }: DrawView): number {
  return turn?.gains.filter((gain) => gain > 0).length ?? 0;
}

export const DRAW_SCREENS: Screens<DrawView, DrawKey> = {
  Play,
  narrate,
  cueFor(view, before) {
    if (view.phase === "awards" && before.phase !== "awards") return "surprise";
    if (view.phase !== "draw" || before.phase !== "draw") return phaseCue(view, before);
    if (solvedCount(view) > solvedCount(before)) return "right";
    const hints = [view, before].map(({ turn }) => String(turn?.hint));
    return hints[0] === hints[1] ? null : "tap";
  },
};
