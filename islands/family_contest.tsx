import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { ContestLobby, Doorstep, Knocks } from "@/components/contest/lobby.tsx";
import { type ContestScene, Move } from "@/components/contest/parts.tsx";
import { ContestPlay } from "@/components/contest/play.tsx";
import { stepCue } from "@/components/kids/step.tsx";
import { useScene } from "@/components/kids/use_scene.ts";
import type { Reading } from "@/components/kids/voice.tsx";
import { Problem } from "@/components/ui/form.tsx";
import type { ContestKey } from "@/content/i18n/contest.ts";
import type { ContestView } from "@/lib/games/contest/view.ts";
import { translatorFrom, type Words } from "@/lib/i18n/translate.ts";
import type { RoomView } from "@/lib/rooms/view.ts";
import type { Cue } from "@/lib/sound/effects.ts";

const POLL_MS = 1000;

interface Props {
  scene: ContestScene;
  path: string;
  words: Words<ContestKey>;
  reading: Reading;
  sound: boolean;
}

function isPlaying(view: ContestScene["view"]): view is RoomView<ContestView> {
  return view?.lanes !== undefined;
}

function cueFor({ view }: ContestScene, { view: before }: ContestScene): Cue | null {
  const own = stepCue(view?.me?.step, before?.me?.step);
  if (own || view?.phase === before?.phase) return own;
  return view?.phase === "finished" ? "win" : view?.phase === "reveal" ? "reveal" : "open";
}

/** The latest refusal, which outlasts the polls until the room changes. */
function useProblem(scene: ContestScene): string | undefined {
  const refused = useRef(scene);
  if (scene.problem) refused.current = scene;
  const { problem, view } = refused.current;
  return view?.version === scene.view?.version ? problem : undefined;
}

/** A family's room on any device: the host's, a child's or the TV. */
export default function FamilyContest({ scene: first, path, words, reading, sound }: Props): VNode {
  const options = { path, sound, cueFor, pollMs: POLL_MS };
  const { scene, isLive, isOffline, handlers } = useScene(first, options);
  const { view, hasAsked, screenUrl } = scene;
  const problem = useProblem(scene);
  const t = translatorFrom(words);
  return (
    <div
      class="playing contest"
      data-phase={view?.phase ?? "outside"}
      data-live={isLive || undefined}
      {...handlers}
    >
      <form id="move" method="post" action={path} hidden>
        <input type="hidden" name="version" value={view?.version ?? 0} />
      </form>
      <Problem message={isOffline ? t("offline") : problem} />
      {view?.desk && <Knocks desk={view.desk} t={t} />}
      {!view && <Doorstep hasAsked={hasAsked} t={t} />}
      {view?.lobby && <ContestLobby view={view} lobby={view.lobby} screenUrl={screenUrl} t={t} />}
      {isPlaying(view) && <ContestPlay view={view} t={t} reading={reading} />}
      {view?.desk && (view.lobby || view.phase === "finished") && (
        <div class="row centre">
          <Move move={{ type: "end_night" }} class="go quiet">{t("end")}</Move>
        </div>
      )}
    </div>
  );
}
