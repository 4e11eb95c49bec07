import { useEffect, useState } from "preact/hooks";
import type { MindId } from "@/lib/mind/game.ts";
import { loadLevel } from "@/lib/mind/packs.ts";

export interface Loading<Level> {
  /** `null` until it has come. */
  level: Level | null;
  failed: boolean;
  retry(): void;
}

/** Fetches a level from its pack. A `null` number asks for nothing yet. */
export function useLevel<Level>(id: MindId, number: number | null): Loading<Level> {
  const [tries, setTries] = useState(0);
  const [got, setGot] = useState<{ asked: string; level: Level | null }>();
  const asked = `${number}/${tries}`;
  const retry = (): void => setTries((count) => count + 1);
  useEffect(() => {
    if (number === null) return;
    let isWanted = true;
    loadLevel<Level>(id, number).catch(() => null)
      .then((level) => isWanted && setGot({ asked, level }));
    return () => isWanted = false;
  }, [asked]);
  const level = got?.asked === asked ? got.level : null;
  return { level, failed: got?.asked === asked && level === null, retry };
}
