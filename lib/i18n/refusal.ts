import type { REFUSALS } from "@/content/i18n/refusals.ts";
import type { Params } from "./translate.ts";

export type RefusalCode = keyof typeof REFUSALS;

/** Why something was not done. It is returned, not thrown; its code is stable and has a message. */
export class Refusal {
  constructor(readonly code: RefusalCode, readonly params: Params = {}) {}
}

export function refuse(code: RefusalCode, params?: Params): Refusal {
  return new Refusal(code, params);
}
