import { z } from "zod";
import { keys as accountKeys } from "@/lib/accounts/store.ts";
import type { AuditFilter } from "@/lib/audit/search.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { dayOf, nextDayAt } from "@/lib/platform/days.ts";
import type { Settings } from "@/lib/platform/settings.ts";

export const FILTER_FIELDS = ["actor", "target", "act", "result", "from", "to"] as const;
export type TypedFilter = Record<typeof FILTER_FIELDS[number], string>;

export const MAX_FILTER_LENGTH = 100;
const word = z.string().trim().max(MAX_FILTER_LENGTH);
const day = z.literal("").or(z.iso.date().regex(/^2/));
const filterSchema = z.object({
  actor: word,
  target: word,
  act: word,
  result: word,
  from: day,
  to: day,
})
  .refine(({ from, to }) => !from || !to || from <= to);

/** When a day of the site's zone begins. */
function startOf(date: string, settings: Settings): number {
  let at = Date.parse(date) - 2 * DAY;
  while (dayOf(at, settings) < date) at = nextDayAt(at, settings);
  return at;
}

/** A subject is typed as an account's name, or as an id. Both days are included. */
export async function filterFrom(
  { kv, settings }: Basics,
  typed: TypedFilter,
): Promise<AuditFilter | Refusal> {
  const { data } = filterSchema.safeParse(typed);
  if (!data) return refuse("bad_filter", { max: MAX_FILTER_LENGTH });
  const { act, result, from, to } = data;
  const idOf = async (text: string): Promise<string> =>
    text && ((await kv.get<string>(accountKeys.name(text))).value ?? text);
  return {
    act,
    result,
    actor: await idOf(data.actor),
    target: await idOf(data.target),
    since: from ? startOf(from, settings) : undefined,
    until: to ? nextDayAt(startOf(to, settings), settings) : undefined,
  };
}
