import { useAlarm } from "@/components/ui/use_alarm.ts";
import { useExchange } from "@/components/ui/use_exchange.ts";
import { SECOND } from "@/lib/platform/clock.ts";
import type { PlayView } from "@/lib/solo/view.ts";
import type { Cue } from "@/lib/sound/effects.ts";

const RETRY_MS = 2 * SECOND;

/** What the server says of a question: in the page, and as JSON after each move. */
export interface Scene<View = PlayView> {
  view: View;
  /** `null` where a question cannot be reported. */
  isReported: boolean | null;
  problem?: string;
}

export interface Play<View> extends Scene<View> {
  isOffline: boolean;
  /** The form that is on its way. */
  pending: URLSearchParams | null;
  send(fields: URLSearchParams): void;
}

export function cueFor(view: PlayView, before: PlayView): Cue | null {
  if (!view.reveal) {
    if (view.turn !== before.turn) return "open";
    if (view.usedHelps.length > before.usedHelps.length) return "help";
    return view.removed.length > before.removed.length ? "pass" : null;
  }
  if (before.reveal && view.turn === before.turn) return null;
  const { verdict, gain } = view.reveal;
  if (verdict !== "right") return verdict === "skipped" ? "pass" : "wrong";
  return gain.combo > 0 || view.done === view.questions ? "win" : "right";
}

/** Sends the screen's forms without leaving the page, and asks again when the time is up. */
export function usePlay<View extends PlayView>(path: string, first: Scene<View>): Play<View> {
  const { scene, failures, pending, exchange } = useExchange(first, {
    path,
    cueFor: (next, before) => cueFor(next.view, before.view),
  });
  useAlarm(failures > 0 ? RETRY_MS : scene.view.clock?.dueMs ?? null, exchange, [scene, failures]);

  return { ...scene, isOffline: failures > 0, pending, send: exchange };
}
