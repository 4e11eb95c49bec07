import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { ignoreDoubleTap, takeOver } from "@/components/ui/moves.ts";
import { type ExchangeOptions, useExchange } from "@/components/ui/use_exchange.ts";
import { chooseEffects, unlockSound } from "@/lib/sound/sound.ts";

interface Options<Scene> extends ExchangeOptions<Scene> {
  sound: boolean;
  pollMs?: number;
}

interface Live<Scene> {
  scene: Scene;
  isLive: boolean;
  isOffline: boolean;
  /** For the element that holds the form `#move`. */
  handlers: { onSubmit(event: SubmitEvent): void; onClick(event: MouseEvent): void };
}

/** Sends the form `#move` without leaving the page, and takes the next scene as JSON. */
export function useScene<Scene>(first: Scene, options: Options<Scene>): Live<Scene> {
  const { sound, pollMs } = options;
  const { scene, failures, exchange } = useExchange(first, { ...options, redirect: "manual" });
  const [isLive, setLive] = useState(false);

  useEffect(() => {
    setLive(true);
    // The playful set laughs at a wrong answer.
    chooseEffects({ sound, playful: false });
    const timer = pollMs && setInterval(() => document.hidden || exchange(), pollMs);
    return () => clearInterval(timer);
  }, []);

  // A pressed button is often gone or locked in the next scene, and a keyboard would be lost.
  useLayoutEffect(() => {
    if (!isLive || !document.activeElement?.matches("body, :disabled")) return;
    document.querySelector<HTMLElement>("[data-focus]")?.focus({ preventScroll: true });
  }, [scene]);

  return {
    scene,
    isLive,
    isOffline: failures > 0,
    handlers: {
      onSubmit(event): void {
        const body = (event.target as Element).id === "move" && takeOver(event);
        if (body) exchange(body);
      },
      onClick(event): void {
        if (sound) unlockSound();
        ignoreDoubleTap(event, ".answer");
      },
    },
  };
}
