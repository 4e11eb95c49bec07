import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PhaseTimer, Skip } from "@/components/rooms/phase.tsx";
import { Confetti } from "@/components/rooms/podium.tsx";
import { Gain } from "@/components/rooms/scores.tsx";
import { useRoom } from "@/components/rooms/screen.ts";
import { Art } from "@/components/ui/art.tsx";
import type { DrawKey } from "@/content/i18n/draw.ts";
import { POINTS } from "@/lib/games/draw/numbers.ts";
import type { Award, Drawing } from "@/lib/games/draw/state.ts";
import type { DrawView } from "@/lib/games/draw/view.ts";
import { SHEET } from "@/lib/ink/marks.ts";
import { Move, type Props } from "./parts.ts";
import { useFinishedInk } from "./use_ink.ts";

const AWARD_ART: Record<Award, string> = { best: "trophy", worst: "zany-face" };
export const AWARDS = Object.keys(AWARD_ART) as Award[];
/** A TV cannot scroll, so it turns the pages of a large gallery. */
const TV_PAGE = { drawings: 15, ms: 7000 };
/** A TV's wall has one row up to the first of these, two up to the second, and then three. */
const FULL_ROWS = [3, 8];
const WINNERS_SHOWN = 4;
const THUMBNAIL_SCALE = 0.5;

interface FrameProps extends Props {
  drawing: Drawing;
  scale: number;
  award?: Award;
}

function Frame({ view, t, drawing: { turn, player, word }, scale, award }: FrameProps): VNode {
  const size = { width: SHEET.width * scale, height: SHEET.height * scale };
  return (
    <span class="exhibit">
      <canvas ref={useFinishedInk(turn)} {...size} aria-hidden="true" />
      <span class="exhibit-label">
        <bdi lang={view.wordLang}>{word}</bdi>{" "}
        <bdi>{player === view.me?.player ? t("yours") : view.names[player]}</bdi>
      </span>
      {award && <Art name={AWARD_ART[award]} alt={t(award)} />}
    </span>
  );
}

function wallStyle(count: number): string {
  const rows = 1 + FULL_ROWS.filter((full) => count > full).length;
  return `--rows:${rows};--columns:${Math.ceil(Math.min(count, TV_PAGE.drawings) / rows)}`;
}

function useTurningPage(pages: number): number {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((turns) => turns + 1), TV_PAGE.ms);
    return () => clearInterval(timer);
  }, []);
  return turns % pages;
}

/** What the gallery asks of the viewer now. */
export function galleryStep({ gallery, me }: DrawView): DrawKey {
  return gallery?.due ? `vote_${gallery.due}` : me ? "vote_done" : "gallery";
}

export function Gallery(props: Props & { gallery: NonNullable<DrawView["gallery"]> }): VNode {
  const { view: { me }, t, gallery: { drawings, ballot, due, voted, voters } } = props;
  const { isTv } = useRoom();
  const pages = isTv ? Math.max(1, Math.ceil(drawings.length / TV_PAGE.drawings)) : 1;
  const page = useTurningPage(pages);
  const perPage = Math.ceil(drawings.length / pages);
  const scale = drawings.length > TV_PAGE.drawings || !isTv ? THUMBNAIL_SCALE : 1;
  return (
    <>
      <div class="phase-head gallery-head">
        <Art name={due ? AWARD_ART[due] : "framed-picture"} />
        <div class="grow">
          <h2>{t(galleryStep(props.view))}</h2>
          <p class="muted">{t("voted", { voted, voters })}</p>
        </div>
        {pages > 1 && <span class="chip">{t("page", { page: page + 1, pages })}</span>}
        <PhaseTimer />
      </div>
      <ul class="wall" style={wallStyle(perPage)} tabIndex={isTv || due ? undefined : 0}>
        {drawings.slice(page * perPage, (page + 1) * perPage).map((drawing) => {
          const { turn, player } = drawing;
          const given = AWARDS.find((award) => ballot[award] === turn);
          const frame = <Frame {...props} drawing={drawing} scale={scale} award={given} />;
          return (
            <li key={turn}>
              {me
                ? (
                  <Move
                    action={{ type: "vote", award: due ?? "worst", turn }}
                    class="vote"
                    disabled={!due || !!given || player === me.player}
                  >
                    {frame}
                  </Move>
                )
                : frame}
            </li>
          );
        })}
      </ul>
    </>
  );
}

export function Awards(props: Props & { awards: NonNullable<DrawView["awards"]> }): VNode {
  const { awards, t } = props;
  const { r } = useRoom();
  return (
    <>
      <Confetti />
      <div class="awards">
        {AWARDS.filter((award) => awards[award].votes > 0).map((award) => {
          const { drawings, votes } = awards[award];
          const unshown = drawings.length - WINNERS_SHOWN;
          return (
            <section key={award} class={`award is-${award}`}>
              <h2 class="row centre">
                <Art name={AWARD_ART[award]} />
                {t(award)}
                {award === "best" && <Gain points={POINTS.bestDrawing} />}
              </h2>
              <div class="award-frames">
                {drawings.slice(0, WINNERS_SHOWN).map((drawing) => (
                  <Frame key={drawing.turn} {...props} drawing={drawing} scale={1} />
                ))}
              </div>
              <p class="row centre">
                <span class="chip">{t("votes", { count: votes })}</span>
                {unshown > 0 && t("more_tied", { count: unshown })}
              </p>
            </section>
          );
        })}
      </div>
      <div class="actions is-pinned">
        <Skip label={r("next")} first />
      </div>
    </>
  );
}
