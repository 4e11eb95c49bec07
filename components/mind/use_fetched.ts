import { useEffect, useState } from "preact/hooks";
import type { MindId } from "@/lib/mind/game.ts";
import { loadLevel } from "@/lib/mind/packs.ts";

export interface Fetched<Value> {
  /** The latest to have come, which may be an earlier key's. `null` before that, and on a failure. */
  value: Value | null;
  /** Whether the latest request is still on its way. */
  isPending: boolean;
  failed: boolean;
  retry(): void;
}

/** Runs `request` whenever `key` changes. A late reply to an earlier key is dropped. */
export function useFetched<Value>(
  key: number | null,
  request: () => Promise<Value | null>,
): Fetched<Value> {
  const [tries, setTries] = useState(0);
  const [got, setGot] = useState<{ asked: string; value: Value | null }>();
  const asked = `${key}/${tries}`;
  useEffect(() => {
    let isWanted = true;
    request().catch(() => null).then((value) => isWanted && setGot({ asked, value }));
    return () => isWanted = false;
  }, [asked]);
  const isPending = got?.asked !== asked;
  return {
    value: got?.value ?? null,
    isPending,
    failed: !isPending && got?.value === null,
    retry: () => setTries((count) => count + 1),
  };
}

/** Fetches a level from its pack, and never gives another. A `null` number asks for nothing yet. */
export function useLevel<Level>(id: MindId, number: number | null): Fetched<Level> {
  const fetched = useFetched(
    number,
    () => number === null ? Promise.resolve(null) : loadLevel<Level>(id, number),
  );
  return fetched.isPending ? { ...fetched, value: null } : fetched;
}
