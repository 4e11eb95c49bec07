import { z } from "zod";
import { idSchema } from "@/lib/factory/submission.ts";
import { LANGS } from "@/lib/i18n/lang.ts";

const placeSchema = z.object({
  in: z.enum(LANGS).optional().catch(undefined),
  after: idSchema,
  /** The decision that was just made. */
  done: z.enum(["approve", "reject"]).optional().catch(undefined),
});

/** Where a reviewer is in the queue. It travels in the address, so a decision leads back there. */
export type Place = z.infer<typeof placeSchema>;

export function placeIn(url: URL): Place {
  return placeSchema.parse(Object.fromEntries(url.searchParams));
}

/** The queue's address, or with `id` that of one submission in it. */
export function queuePath(place: Place, id?: string): string {
  const query = new URLSearchParams(Object.entries(place).filter(([, value]) => value));
  return `/admin/factory${id ? `/${id}` : ""}${query.size > 0 ? `?${query}` : ""}`;
}
