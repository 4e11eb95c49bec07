import { STREAMED, type StreamedClip } from "@/lib/bank/streamed.ts";
import { readCached, SharedWork, writeCached } from "@/lib/platform/cache.ts";
import { DAY, HOUR, MINUTE } from "@/lib/platform/clock.ts";
import { memoByKey } from "@/lib/platform/memo.ts";
import {
  baseOf,
  type Bytes,
  type RemoteServices,
  type Reply,
  UNAVAILABLE,
} from "@/lib/platform/remote.ts";
import { type Preview, Previews } from "./previews.ts";
import { Recitations } from "./recitations.ts";
import { keys } from "./store.ts";

/** How long a probe's verdict stands before the next is sent. */
export const PROBE_EVERY_MS = { reached: HOUR, unreached: 5 * MINUTE };
/** An older verdict still serves while a new probe is on its way. */
const VERDICT_KEPT_MS = 30 * DAY;
/** A probe tries a few voices, so that one withdrawn clip does not close its category. */
const PROBED_CLIPS = [0, 4, 8];

export type Sound = { bytes: Bytes } | Preview;

interface Verdict {
  reached: boolean;
  at: number;
}

export function isStreamed(category: string): boolean {
  return Object.hasOwn(STREAMED, category);
}

/** The sound of the streamed categories, and whether their services can be reached. */
export class Streams {
  #recitations: Recitations | null;
  #previews: Previews | null;
  #probes = new SharedWork<void>();
  #clipsOf = memoByKey((category: string) => STREAMED[category]?.() ?? []);

  constructor(private services: RemoteServices) {
    const { settings } = services;
    const quran = baseOf(settings, settings.LAMMA_RECITATIONS_API, "https://cdn.islamic.network");
    const itunes = baseOf(settings, settings.LAMMA_ITUNES_API, "https://itunes.apple.com");
    this.#recitations = quran ? new Recitations(services, quran) : null;
    this.#previews = itunes ? new Previews(services, itunes) : null;
  }

  /** The streamed categories that passed their last probe. One that is due starts, unawaited. */
  async reachable(): Promise<string[]> {
    const { background } = this.services;
    const bases = { reciters: this.#recitations?.base, singers: this.#previews?.base };
    const reached: string[] = [];
    for (const [category, base] of Object.entries(bases)) {
      if (!base) continue;
      const key = keys.reach(category, base);
      const verdict = await readCached<Verdict>(this.services, key);
      if (verdict?.reached) reached.push(category);
      if (this.#stands(verdict)) continue;
      const probe = (): Promise<void> => this.#probe(category, key);
      background.run("stream_probe_failed", () => this.#probes.join(category, probe));
    }
    return reached;
  }

  /** The sound behind a question's `audio.src`. `null` if there is none. */
  sound(src: string): Promise<Reply<Sound>> {
    const clips = Object.keys(STREAMED).flatMap(this.#clipsOf);
    const clip = clips.find(({ line }) => line.media?.audio?.src === src);
    return clip ? this.#fetch(clip, false) : Promise.resolve(null);
  }

  async #fetch({ source }: StreamedClip, afresh: boolean): Promise<Reply<Sound>> {
    if (source.category === "singers") return await this.#previews?.preview(source, afresh) ?? null;
    const bytes = await this.#recitations?.verse(source, afresh) ?? null;
    return bytes === null || bytes === UNAVAILABLE ? bytes : { bytes };
  }

  #stands(verdict: Verdict | null | undefined): boolean {
    const standsMs = verdict?.reached ? PROBE_EVERY_MS.reached : PROBE_EVERY_MS.unreached;
    return !!verdict && this.services.clock.now() < verdict.at + standsMs;
  }

  async #probe(category: string, key: Deno.KvKey): Promise<void> {
    const { clock, background } = this.services;
    // Another probe may have ended since the caller read the verdict.
    if (this.#stands(await readCached<Verdict>(this.services, key))) return;
    let sound: Reply<Sound> = null;
    for (const clip of this.#clipsOf(category).filter((_, n) => PROBED_CLIPS.includes(n))) {
      sound ??= await this.#fetch(clip, true);
    }
    if (background.signal.aborted) return;
    const verdict: Verdict = { reached: sound !== null && sound !== UNAVAILABLE, at: clock.now() };
    await writeCached(this.services, key, verdict, VERDICT_KEPT_MS);
  }
}
