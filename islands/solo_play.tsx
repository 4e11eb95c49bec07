import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { zoomLabels } from "@/components/bank/picture.tsx";
import { Prompt } from "@/components/bank/prompt.tsx";
import { Zoom } from "@/components/bank/zoom.tsx";
import { focusFirst, onKey } from "@/components/rooms/remote.ts";
import { Timer } from "@/components/rooms/timer.tsx";
import { Gauges, Hearts } from "@/components/solo/gauges.tsx";
import { type Look, skyStyle } from "@/components/solo/looks.ts";
import type { PlayProps } from "@/components/solo/parts.tsx";
import { Helps, Options } from "@/components/solo/question.tsx";
import { SpokenOptions, TimeWarning } from "@/components/solo/spoken.tsx";
import { type Play, type Scene, usePlay } from "@/components/solo/use_play.ts";
import { Verdict } from "@/components/solo/verdict.tsx";
import { Art, Icon } from "@/components/ui/art.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { ignoreDoubleTap, takeOver } from "@/components/ui/moves.ts";
import { saveChoice } from "@/components/ui/save_choice.ts";
import { useHasPassed } from "@/components/ui/use_alarm.ts";
import type { SoloPlayKey } from "@/content/i18n/solo_play.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import { translatorFrom, type Words } from "@/lib/i18n/translate.ts";
import type { ClockView, PlayView } from "@/lib/solo/view.ts";
import { chooseEffects, unlockSound } from "@/lib/sound/sound.ts";

/** What another island can draw in place of solo play's own parts. */
interface Parts<View> {
  purse(view: View): VNode;
  gauges(view: View, clock: ComponentChildren): VNode;
  helps(view: View): VNode;
  tag(view: View, option: number): string | null;
}

export interface Props<View> {
  scene: Scene<View>;
  parts?: Parts<View>;
  path: string;
  /** Where leaving leads. */
  exit: string;
  title: string;
  look: Look;
  words: Words<SoloPlayKey>;
  effects: { sound: boolean; playful: boolean };
}

function Clock({ clock, t }: { clock: ClockView } & Pick<PlayProps, "t">): VNode {
  const hasThawed = useHasPassed(clock.frozenMs, clock);
  return (
    <Timer
      remainingMs={clock.remainingMs}
      limitMs={clock.limitMs}
      paused={clock.frozenMs > 0 && !hasThawed}
      isRace
      label={t("time_left")}
      lang={t.lang}
      latinDigits={t.latinDigits}
    />
  );
}

/** A question of any solo mode, and then its answer. */
export function PlayScreen<View extends PlayView>(
  props: Omit<Props<View>, "scene" | "path"> & { play: Play<View> },
): VNode {
  const { exit, title, look, words, effects, parts } = props;
  const { view, isReported, problem, isOffline, pending, send } = props.play;
  const [sound, setSound] = useState(effects.sound);
  const [isLive, setLive] = useState(false);
  const t = translatorFrom(words);
  const phase = view.reveal ? "reveal" : "question";

  useEffect(() => {
    for (const type of ["click", "keydown"]) addEventListener(type, unlockSound);
    addEventListener("keydown", onKey);
    setLive(true);
  }, []);
  useEffect(() => chooseEffects({ ...effects, sound }), [sound]);
  useLayoutEffect(() => {
    if (view.reveal) return focusFirst();
    scrollTo(0, 0);
    // After a help too, since its button is now disabled and would keep the focus.
    const ask = document.querySelector<HTMLElement>(".solo-ask");
    ask?.blur();
    ask?.focus({ preventScroll: true });
  }, [view.turn, phase, view.usedHelps.length, view.removed.length]);

  const onSubmit = (event: SubmitEvent): void => {
    const fields = takeOver(event);
    if (fields) send(fields);
  };
  const toggleSound = (): void => {
    setSound(!sound);
    saveChoice({ sound: String(!sound) });
  };

  const clock = view.clock && <Clock key={view.turn} clock={view.clock} t={t} />;
  const tags = parts && view.options.map((_, option) => parts.tag(view, option));
  return (
    <div
      class="room solo sky"
      style={skyStyle(look)}
      data-phase={phase}
      data-turn={view.turn}
      data-live={isLive || undefined}
      onSubmit={onSubmit}
      onClick={(event) => ignoreDoubleTap(event, "form")}
    >
      <header class="room-bar">
        <a class="button round" href={exit} aria-label={t("leave")}>
          <Icon name="xmark" />
        </a>
        <Art name={look.art} />
        <h1 class="grow">{title}</h1>
        {parts?.purse(view) ?? <Hearts view={view} t={t} />}
        <button
          type="button"
          class="button round solo-sound"
          aria-label={t("sound")}
          aria-pressed={sound}
          onClick={toggleSound}
        >
          <Icon name={sound ? "volume-high" : "volume-xmark"} />
        </button>
      </header>
      <main>
        <div class="toast">
          <Problem message={isOffline ? t("offline") : problem} />
        </div>
        {parts?.gauges(view, clock) ?? <Gauges view={view} t={t}>{clock}</Gauges>}
        <div
          class="solo-ask"
          key={view.turn}
          tabIndex={-1}
          role="group"
          aria-label={`${t("question", { number: view.number })}: ${view.prompt.text}`}
          aria-describedby="spoken-options"
        >
          <Prompt prompt={view.prompt} art={view.category.art} t={t}>
            <small class="chip">{inLang(view.category.name, t.lang)}</small>
          </Prompt>
          <Options view={view} t={t} tags={tags} sent={pending?.get("option")} />
        </div>
        {view.reveal
          ? <Verdict view={view} t={t} reveal={view.reveal} isReported={isReported} />
          : parts?.helps(view) ?? <Helps view={view} t={t} />}
        <SpokenOptions view={view} t={t} tags={tags} />
        <TimeWarning view={view} t={t} />
        <Zoom labels={zoomLabels(t)} scene={`${view.turn} ${phase}`} />
      </main>
    </div>
  );
}

/** The screen, with the server as its judge. */
export default function SoloPlay<View extends PlayView>(props: Props<View>): VNode {
  return <PlayScreen {...props} play={usePlay(props.path, props.scene)} />;
}
