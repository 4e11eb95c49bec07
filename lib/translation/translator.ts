import { z } from "zod";
import type { Prompt } from "@/lib/bank/prompt.ts";
import type { Wording } from "@/lib/bank/question.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { readCached, SharedWork, writeCached } from "@/lib/platform/cache.ts";
import { DAY, SECOND } from "@/lib/platform/clock.ts";
import { at } from "@/lib/platform/list.ts";
import { RateLimit } from "@/lib/platform/rate_limit.ts";
import {
  originOf,
  Remote,
  type RemoteServices,
  type Reply,
  UNAVAILABLE,
} from "@/lib/platform/remote.ts";
import { fingerprint } from "@/lib/platform/secret.ts";
import { sameAnswer, tidy } from "@/lib/text/fold.ts";
import { keys } from "./store.ts";

const RATE = { burst: 80, perMinute: 60 };
/** A translator on a small machine loads its model on the first request. */
const DEADLINE_MS = 20 * SECOND;
const MOST_CHARACTERS = 1000;
const KEPT_MS = { translation: 180 * DAY, miss: DAY };

export type Translation = NonNullable<Prompt["wordings"][Lang]>;

function partsOf({ text, answer, wrong, explanation }: Wording): string[] {
  return [text, answer, ...wrong, ...explanation ? [explanation] : []];
}

/** `null` if the translator left a part empty. */
function translationOf(arabic: Wording, parts: string[]): Translation | null {
  if (parts.includes("")) return null;
  const answer = at(parts, 1);
  // Two Arabic words can share one translation, and a decoy must not be the answer.
  const wrong = parts.slice(2, 2 + arabic.wrong.length).filter((one) => !sameAnswer(one, answer));
  return {
    text: at(parts, 0),
    answer,
    wrong: wrong.length > 0 ? wrong : arabic.wrong,
    ...arabic.explanation && { explanation: parts.at(-1) },
    machineTranslated: true,
  };
}

/** Translates Arabic questions through a LibreTranslate server. */
export class Translator {
  #remote: Remote;
  #work = new SharedWork<Reply<Translation>>();

  /** `null` unless one is configured. */
  static open(services: RemoteServices): Translator | null {
    const base = services.settings.LAMMA_TRANSLATE_API;
    return base ? new Translator(services, base) : null;
  }

  private constructor(private services: RemoteServices, private base: string) {
    this.#remote = new Remote(services, {
      name: "translator",
      origins: [originOf(base)],
      limit: new RateLimit(services.clock, RATE),
      deadlineMs: DEADLINE_MS,
    });
  }

  /** The whole question in one request, or from the cache. */
  translate(arabic: Wording, target: Lang): Promise<Reply<Translation>> {
    const parts = partsOf(arabic);
    const source = fingerprint(JSON.stringify([parts, arabic.wrong.length]));
    return this.#work.join(target + source, async () => {
      const key = keys.translation(target, source);
      const cached = await readCached<Translation | null>(this.services, key);
      if (cached !== undefined) return cached;
      const translated = await this.#ask(parts, target);
      if (translated === UNAVAILABLE) return UNAVAILABLE;
      const translation = translated && translationOf(arabic, translated);
      const lifeMs = translation ? KEPT_MS.translation : KEPT_MS.miss;
      await writeCached(this.services, key, translation, lifeMs);
      return translation;
    });
  }

  #ask(parts: string[], target: Lang): Promise<Reply<string[]>> {
    const schema = z.object({
      translatedText: z.array(z.string().max(MOST_CHARACTERS).transform(tidy)).length(parts.length),
    }).transform(({ translatedText }) => translatedText);
    return this.#remote.json(`${this.base}/translate`, schema, {
      q: parts,
      source: "ar",
      target,
      format: "text",
      api_key: this.services.settings.LAMMA_TRANSLATE_KEY,
    });
  }
}
