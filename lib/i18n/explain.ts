import { REFUSALS } from "@/content/i18n/refusals.ts";
import type { Refusal, RefusalCode } from "./refusal.ts";
import { type Reader, translator, type Words, wordsFor } from "./translate.ts";

/** A refusal as the API and the sockets send it. */
export interface Explained {
  error: RefusalCode;
  message: string;
}

export function explain({ code, params }: Refusal, reader: Reader): Explained {
  return { error: code, message: translator(REFUSALS, reader)(code, params) };
}

/** Some refusals in one language, for an island that runs the rules itself. */
export function refusalWords(codes: readonly RefusalCode[], reader: Reader): Words {
  return wordsFor(Object.fromEntries(codes.map((code) => [code, REFUSALS[code]])), reader);
}
