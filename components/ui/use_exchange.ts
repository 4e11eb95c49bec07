import { useRef, useState } from "preact/hooks";
import { SECOND } from "@/lib/platform/clock.ts";
import { fetchInTime } from "@/lib/platform/fetch_in_time.ts";
import type { Cue } from "@/lib/sound/effects.ts";
import { cue } from "@/lib/sound/sound.ts";
import { reloadAt } from "./reload.ts";

const PATIENCE_MS = 10 * SECOND;

export interface ExchangeOptions<Scene> {
  /** A page that also gives its scene as JSON. */
  path: string;
  cueFor(scene: Scene, before: Scene): Cue | null;
  redirect?: RequestRedirect;
}

interface Exchange<Scene> {
  scene: Scene;
  /** Requests in a row that have had no reply. */
  failures: number;
  /** The move that is on its way. */
  pending: URLSearchParams | null;
  /** Sends a move, or with none asks how things stand. */
  exchange(move?: URLSearchParams): Promise<void>;
}

/** `null` for anything but a scene, such as a result, bedtime or a ban: that is a page of its own. */
async function fetchScene<Scene>(
  { path, redirect }: ExchangeOptions<Scene>,
  body?: URLSearchParams,
): Promise<Scene | null> {
  const [method, headers] = [body ? "POST" : "GET", { accept: "application/json" }];
  const response = await fetchInTime(path, { method, headers, redirect, body }, PATIENCE_MS);
  if (response.status >= 500) throw new Error("the server failed");
  return response.headers.get("content-type")?.includes("json") ? response.json() : null;
}

/** Keeps a screen in step with the server, one move at a time, without leaving the page. */
export function useExchange<Scene>(first: Scene, options: ExchangeOptions<Scene>): Exchange<Scene> {
  const [scene, setScene] = useState(first);
  const [pending, setPending] = useState<URLSearchParams | null>(null);
  const [failures, setFailures] = useState(0);
  const line =
    useRef({ latest: 0, waitsFor: null as "move" | "look" | null, shown: first }).current;

  async function exchange(move?: URLSearchParams): Promise<void> {
    if (line.waitsFor === "move" || (line.waitsFor && !move)) return;
    // A move overtakes a look, whose reply is then dropped.
    const mine = ++line.latest;
    line.waitsFor = move ? "move" : "look";
    setPending(move ?? null);
    const next = await fetchScene(options, move).catch(() => undefined);
    if (mine !== line.latest) return;
    if (next === null) return reloadAt(options.path);
    line.waitsFor = null;
    setPending(null);
    setFailures((count) => next ? 0 : count + 1);
    if (!next) return;
    const sound = options.cueFor(next, line.shown);
    if (sound) cue(sound);
    setScene(line.shown = next);
  }

  return { scene, failures, pending, exchange };
}
