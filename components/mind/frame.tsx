import { type ComponentChildren, Fragment, type VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { SyncLine } from "@/components/sync/sync_line.tsx";
import { useSyncStatus } from "@/components/sync/use_sync.ts";
import { Art, hueStyle, Icon } from "@/components/ui/art.tsx";
import { latestSound, saveChoice } from "@/components/ui/save_choice.ts";
import { Steps } from "@/components/ui/steps.tsx";
import type { FrameKey } from "@/content/i18n/mind_frame.ts";
import { type Translate, translatorFrom, type Words } from "@/lib/i18n/translate.ts";
import type { MindId } from "@/lib/mind/game.ts";
import { switchSound } from "./sound.ts";
import { IsTrial } from "./use_progress.ts";

const STEPS = ["how_1", "how_2", "how_3"] as const;

/** What every game's catalog holds: the frame's words, and three steps on how to play. */
export type GameKey = FrameKey | typeof STEPS[number];

/** An island's props. None is about the player, so a service worker may keep the page. */
export interface MindProps<Key extends string = GameKey> {
  id: MindId;
  title: string;
  art: string;
  hue: number;
  words: Words<Key | GameKey>;
  sound: boolean;
  /** The level that a member of staff has asked to try. */
  jump: number | null;
}

export function HowToPlay({ t }: { t: Translate<GameKey> }): VNode {
  return <Steps steps={STEPS} t={t} />;
}

function Mute({ initial, label }: { initial: boolean; label: string }): VNode {
  const [isOn, setOn] = useState(initial);
  useEffect(() => setOn(latestSound({ sound: initial }).sound), []);
  useEffect(() => switchSound(isOn), [isOn]);
  const toggle = (): void => {
    setOn(!isOn);
    saveChoice({ sound: String(!isOn) });
  };
  return (
    <button
      type="button"
      class="button round"
      aria-label={label}
      aria-pressed={isOn}
      onClick={toggle}
    >
      <Icon name={isOn ? "volume-high" : "volume-xmark"} />
    </button>
  );
}

/** Fills the screen and holds it still. Its children start afresh when the player changes. */
export function GameFrame(
  { id, title, art, hue, words, sound, jump, children }: MindProps & {
    children: ComponentChildren;
  },
): VNode {
  const t = translatorFrom(words);
  const status = useSyncStatus();
  const help = useRef<HTMLDialogElement>(null);
  return (
    <div class="mind" data-game={id} style={hueStyle(hue)}>
      <header>
        <a
          class="button round back"
          href={jump === null ? "/mind" : `/admin/games/levels?game=${id}`}
          aria-label={t("back")}
        >
          <Icon name="arrow-left" />
        </a>
        <h1>
          <Art name={art} />
          <span>{title}</span>
        </h1>
        <button
          type="button"
          class="button round"
          aria-label={t("how")}
          onClick={() => help.current?.showModal()}
        >
          <Icon name="question" />
        </button>
        <Mute initial={sound} label={t("sound")} />
      </header>
      <main>
        <noscript>
          <p class="problem">{t("needs_script")}</p>
        </noscript>
        <IsTrial.Provider value={jump !== null}>
          <Fragment key={status.turn}>{children}</Fragment>
        </IsTrial.Provider>
      </main>
      <footer>
        {jump === null ? <SyncLine status={status} t={t} /> : <p class="sync">{t("trial")}</p>}
      </footer>
      <dialog ref={help} class="mind-help" aria-label={t("how")}>
        <form method="dialog" class="stack">
          <h2>{t("how")}</h2>
          <HowToPlay t={t} />
          <button type="submit" class="button primary">{t("got_it")}</button>
        </form>
      </dialog>
    </div>
  );
}
