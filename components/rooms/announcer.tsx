import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RoomKey } from "@/content/i18n/room.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import type { RoomView } from "@/lib/rooms/view.ts";
import { championsOf } from "./night.tsx";
import { type Narration, useRoom } from "./screen.ts";

const WARNING_MS = 10_000;
/** A shorter phase is no race. */
const LEAST_WARNED_MS = 15_000;

function useIsHurried({ remainingMs, limitMs = 0 }: RoomView): boolean {
  const [isHurried, setHurried] = useState(false);
  const calmMs = remainingMs === null || limitMs < LEAST_WARNED_MS
    ? null
    : remainingMs - WARNING_MS;
  useEffect(() => {
    if (calmMs === null || calmMs > 0) setHurried(false);
    if (calmMs === null) return;
    const timer = setTimeout(() => setHurried(true), calmMs);
    return () => clearTimeout(timer);
  }, [calmMs]);
  return isHurried;
}

function betweenGames(view: RoomView, r: Translate<RoomKey>): Narration {
  if (view.lobby) return [r("players", { count: view.playerCount })];
  if (view.phase !== "champion") return [];
  const names = championsOf(view).map(({ name }) => name);
  return names.length > 0 ? [r("champion", { count: names.length }), ...names] : [r("no_champion")];
}

/** The room's live region. It outlasts every screen, since one that arrives full is not read out. */
export function Announcer({ lines }: { lines: Narration }): VNode {
  const { view, r } = useRoom();
  const [isListening, setListening] = useState(false);
  useEffect(() => setListening(true), []);
  const all = [...lines, ...betweenGames(view, r), useIsHurried(view) && r("hurry")];
  return (
    <div class="unseen announcer" aria-live="polite">
      {isListening && [...new Set(all)].map((line) => line && <p key={line}>{line}</p>)}
    </div>
  );
}
