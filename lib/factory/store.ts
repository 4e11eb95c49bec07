import type { Lang } from "@/lib/i18n/lang.ts";

export const keys = {
  /** Under this, by id, oldest first: a player's `Submission`s. */
  submissionsOf: (player: string): Deno.KvKey => ["submission", player],
  submission: (player: string, id: string): Deno.KvKey => [...keys.submissionsOf(player), id],
  /** How many a player sent on the last day that they sent any. */
  sentBy: (player: string): Deno.KvKey => ["submissions_sent", player],
  /** Under this, by id, oldest first: the author of each submission that waits. */
  queue: (lang: Lang): Deno.KvKey => ["submission_queue", lang],
  queued: (lang: Lang, id: string): Deno.KvKey => [...keys.queue(lang), id],
  /** The id of the waiting submission that asks this. */
  asking: (lang: Lang, hash: number): Deno.KvKey => ["submission_asking", lang, hash],
};

export function ownedBy(player: string): Deno.KvKey[] {
  return [keys.submissionsOf(player), keys.sentBy(player)];
}
