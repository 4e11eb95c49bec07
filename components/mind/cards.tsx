import type { ComponentChildren, JSX, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Art } from "@/components/ui/art.tsx";
import type { Translate } from "@/lib/i18n/translate.ts";
import { type GameKey, HowToPlay } from "./frame.tsx";
import { RESULT_ART } from "./pictures.ts";
import type { Fetched } from "./use_fetched.ts";

interface StartProps {
  /** A picture of the game. */
  sample: VNode;
  t: Translate<GameKey>;
  children: ComponentChildren;
}

/** Opens a game: its picture, how to play, and the buttons that start it. */
export function StartCard({ sample, t, children }: StartProps): VNode {
  return (
    <section class="mind-card hued stack">
      {sample}
      <HowToPlay t={t} />
      {children}
    </section>
  );
}

/** A card's main action. */
export function PlayButton(props: Omit<JSX.IntrinsicElements["button"], "class">): VNode {
  return <button type="button" class="button primary big" {...props} />;
}

interface ResultProps {
  mood: keyof typeof RESULT_ART;
  title: string;
  /** The score, shown large. */
  figure?: string;
  /** More lines, and the buttons that lead on. */
  children: ComponentChildren;
}

/** Ends a level or a session. Its primary button takes the focus, so that Enter goes on. */
export function ResultCard({ mood, title, figure, children }: ResultProps): VNode {
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.querySelector<HTMLElement>(".primary")?.focus(), []);
  return (
    <section ref={card} class="mind-card mind-result hued stack centre" data-mood={mood}>
      <Art name={RESULT_ART[mood]} />
      <div role="alert">
        <h2>{title}</h2>
        {figure && <p class="figure">{figure}</p>}
      </div>
      {children}
    </section>
  );
}

/** Stands in for a level that is on its way, or that could not be fetched. */
export function LevelWait(
  { loading, t }: { loading: Fetched<unknown>; t: Translate<GameKey> },
): VNode {
  if (!loading.failed) return <p class="muted centre">{t("loading")}</p>;
  return (
    <div class="mind-card panel stack centre">
      <p role="alert">{t("level_failed")}</p>
      <button type="button" class="button primary" onClick={loading.retry}>{t("retry")}</button>
    </div>
  );
}
