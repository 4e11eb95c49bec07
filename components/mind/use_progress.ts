import { createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import type { MindGame } from "@/lib/mind/game.ts";
import { LocalProgress } from "@/lib/mind/local.ts";
import { deviceQueue } from "@/lib/sync/device.ts";

/** True while the staff try a level: the game then starts from nothing and saves nothing. */
export const IsTrial = createContext(false);

export interface Saved<Progress> {
  progress: Progress;
  /** False until the device's copy has been read. The server's may still add to it later. */
  ready: boolean;
  /** The result is merged with what there is, so a change can only add. */
  update(change: (progress: Progress) => Progress): void;
}

/** A game's progress. Its component must be keyed by the queue's `turn`, as `GameFrame` does. */
export function useProgress<Progress>(game: MindGame<Progress>): Saved<Progress> {
  const isTrial = useContext(IsTrial);
  const [progress, setProgress] = useState(game.empty);
  const [ready, setReady] = useState(false);
  const local = useRef<LocalProgress<Progress>>();
  useEffect(() => {
    if (isTrial) return setReady(true);
    const queue = deviceQueue();
    const copy = local.current = new LocalProgress(queue, game, setProgress);
    const stop = copy.follow();
    copy.load().then(() => setReady(true));
    queue.flush();
    return stop;
  }, []);
  return {
    progress,
    ready,
    update(change): void {
      if (isTrial) setProgress((before) => game.merge(before, change(before)));
      else local.current?.update(change);
    },
  };
}
