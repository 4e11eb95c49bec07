import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ignoreDoubleTap, takeOver } from "@/components/ui/moves.ts";
import { reloadAt } from "@/components/ui/reload.ts";
import { SECOND } from "@/lib/platform/clock.ts";
import { fetchInTime } from "@/lib/platform/fetch_in_time.ts";
import type { Cue } from "@/lib/sound/effects.ts";
import { chooseEffects, cue, unlockSound } from "@/lib/sound/sound.ts";

const PATIENCE_MS = 10 * SECOND;

interface Options<Scene> {
  path: string;
  sound: boolean;
  cueFor(scene: Scene, before: Scene): Cue | null;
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
  const { path, sound, cueFor, pollMs } = options;
  const [scene, setScene] = useState(first);
  const [isLive, setLive] = useState(false);
  const [isOffline, setOffline] = useState(false);
  const line =
    useRef({ latest: 0, waitsFor: null as "move" | "poll" | null, shown: first }).current;

  async function exchange(body?: URLSearchParams): Promise<void> {
    if (line.waitsFor === "move" || (line.waitsFor && !body)) return;
    // A move overtakes a poll, whose reply is then dropped.
    const mine = ++line.latest;
    line.waitsFor = body ? "move" : "poll";
    try {
      const response = await fetchInTime(path, {
        method: body ? "POST" : "GET",
        headers: { accept: "application/json" },
        redirect: "manual",
        body,
      }, PATIENCE_MS);
      if (response.status >= 500) throw new Error("the server failed");
      // Anything but a scene, such as bedtime, is a page of its own.
      if (!response.headers.get("content-type")?.includes("json")) return reloadAt(path);
      const next: Scene = await response.json();
      if (mine !== line.latest) return;
      const name = cueFor(next, line.shown);
      if (name) cue(name);
      setScene(line.shown = next);
      setOffline(false);
    } catch {
      if (mine === line.latest) setOffline(true);
    } finally {
      if (mine === line.latest) line.waitsFor = null;
    }
  }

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
    isOffline,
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
