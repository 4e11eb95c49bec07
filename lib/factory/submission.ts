import { z } from "zod";
import { newSecret } from "@/lib/platform/secret.ts";
import type { Draft } from "./draft.ts";
import { askingKey } from "./duplicates.ts";
import { PAGE_SIZE } from "./limits.ts";
import { keys } from "./store.ts";

export interface Submission {
  /** Also the id of the question that it becomes. */
  id: string;
  at: number;
  /** As it was sent; once approved, as it was published. */
  draft: Draft;
  state: "waiting" | "approved" | "rejected";
  /** The bank had a question much like it when it was sent. */
  isFamiliar?: boolean;
  isEdited?: boolean;
  reason?: string;
}

export interface Listing<Item> {
  items: Item[];
  /** The id after which the next page starts. */
  next: string | null;
}

/** Gives `undefined` for what cannot be an id. */
export const idSchema = z.string().regex(/^p-[\w-]{1,40}$/).optional().catch(undefined);

/** Ids sort by time. */
export function newId(now: number): string {
  return `p-${now.toString(36).padStart(9, "0")}${newSecret(6)}`;
}

export function enqueue(
  commit: Deno.AtomicOperation,
  author: string,
  { id, draft }: Submission,
): void {
  commit.set(keys.queued(draft.lang, id), author).set(askingKey(draft), id);
}

export function dequeue(commit: Deno.AtomicOperation, { id, draft }: Submission): void {
  commit.delete(keys.queued(draft.lang, id)).delete(askingKey(draft));
}

/** A page of a player's submissions, newest first. */
export async function submissionsOf(
  kv: Deno.Kv,
  player: string,
  after?: string,
): Promise<Listing<Submission>> {
  const prefix = keys.submissionsOf(player);
  const list = kv.list<Submission>(
    after ? { prefix, end: [...prefix, after] } : { prefix },
    { reverse: true, limit: PAGE_SIZE + 1 },
  );
  const found = await Array.fromAsync(list, ({ value }) => value);
  const items = found.slice(0, PAGE_SIZE);
  return { items, next: found.length > PAGE_SIZE ? items.at(-1)?.id ?? null : null };
}
