import { z } from "zod";
import { type Claim, type Face, findOwn, LOOK_NAMES } from "@/lib/bank/mine/categories.ts";
import { RATES } from "@/lib/bank/mine/limits.ts";
import type { Shelf } from "@/lib/bank/shelf.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { range } from "@/lib/platform/list.ts";
import { memoByObject } from "@/lib/platform/memo.ts";
import { RateLimit } from "@/lib/platform/rate_limit.ts";
import type { Services } from "@/lib/services.ts";
import type { Ctx } from "./define.ts";
import { orRefuse } from "./problems.ts";

const limitsOf = memoByObject(({ clock }: Services) => ({
  change: new RateLimit(clock, RATES.change),
  picture: new RateLimit(clock, RATES.picture),
  keptPicture: new RateLimit(clock, RATES.keptPicture),
  file: new RateLimit(clock, RATES.file),
}));

const faceSchema = z.object({
  name: z.string().catch(""),
  look: z.enum(LOOK_NAMES).optional().catch(undefined),
});

/** Uses some of an address's allowance, or refuses. */
export function spend({ state }: Ctx, kind: keyof typeof RATES, count = 1): Refusal | null {
  const limit = limitsOf(state.services)[kind];
  return range(count).every(() => limit.take(state.address)) ? null : refuse("too_fast");
}

/** The visitor's own category with this id. Ends the request if there is none. */
export async function ownShelf(
  ctx: Ctx,
  categoryId = ctx.params.id ?? "",
): Promise<{ claim: Claim; shelf: Shelf }> {
  const { services: { kv, bank }, playerId } = ctx.state;
  const claim = { playerId, categoryId };
  orRefuse(await findOwn(kv, claim));
  return { claim, shelf: orRefuse(await bank.shelf(categoryId) ?? refuse("not_found")) };
}

export function faceFrom(form: URLSearchParams): Face {
  return faceSchema.parse(Object.fromEntries(form));
}
