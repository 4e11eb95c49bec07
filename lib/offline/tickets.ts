// The server's record of each download.
import { type Prompt, wordingFor } from "@/lib/bank/prompt.ts";
import { History } from "@/lib/bank/windows/history.ts";
import { getAll } from "@/lib/platform/kv.ts";
import type { HelpCounts } from "@/lib/solo/attempt.ts";
import { hash32 } from "@/lib/text/hash.ts";
import { type CategoryPack, mapPrompts, type Pack, PLAYABLE_MS, type StagePack } from "./packs.ts";
import { keys } from "./store.ts";

export const REMEMBERED_MS = 2 * PLAYABLE_MS;

export interface CategoryTicket extends CategoryPack {
  /** The questions that have paid their shop point. */
  paid: number[];
  rounds: number;
}

export interface StageTicket extends StagePack {
  /** As they stood at the download. */
  helps: HelpCounts;
  isSettled: boolean;
}

export type Ticket = CategoryTicket | StageTicket;

/**
 * All that the rules read of a question, which is how many wrong answers it has. The fact is
 * hashed, since its name can be the answer and a player can export their tickets.
 */
function blanked(prompt: Prompt): Prompt {
  const { id, fact, category } = prompt;
  const wording = { text: "", answer: "", wrong: wordingFor(prompt, "ar").wrong.map(() => "") };
  return { id, category, fact: String(hash32(fact)), wordings: { ar: wording }, media: {} };
}

export function withoutAnswers<Some extends Pack>(pack: Some): Some {
  return mapPrompts(pack, blanked);
}

export function ticketKey(player: string, id: string): Deno.KvKey {
  return [...keys.tickets(player), id];
}

/** `null` if any is missing, expired or of another kind. */
export async function findTickets<Kind extends Ticket["kind"]>(
  kv: Deno.Kv,
  { player, kind, now }: { player: string; kind: Kind; now: number },
  ids: string[],
): Promise<Deno.KvEntry<Ticket & { kind: Kind }>[] | null> {
  const entries = await getAll<Ticket & { kind: Kind }>(kv, ids.map((id) => ticketKey(player, id)));
  const found = entries.filter((entry) => entry.versionstamp !== null)
    .filter(({ value }) => value.kind === kind && now < value.issuedAt + REMEMBERED_MS);
  return found.length === ids.length ? found : null;
}

/** A change never lengthens a ticket's life. */
export function planTicket(
  commit: Deno.AtomicOperation,
  key: Deno.KvKey,
  ticket: Ticket,
  now: number,
): void {
  commit.set(key, ticket, { expireIn: ticket.issuedAt + REMEMBERED_MS - now });
}

/** Starts the 30 days of a ticket's questions again, since they have now really been shown. */
export async function planShown(
  kv: Deno.Kv,
  commit: Deno.AtomicOperation,
  { player, now }: { player: string; now: number },
  prompts: Prompt[],
): Promise<void> {
  const hashes = new Set(prompts.map(({ fact }) => Number(fact)));
  (await History.load(kv, player)).record(commit, [...hashes], now);
}
