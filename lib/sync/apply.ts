import { z, type ZodType } from "zod";
import { explain } from "@/lib/i18n/explain.ts";
import { Refusal, type RefusalCode, refuse } from "@/lib/i18n/refusal.ts";
import type { Reader } from "@/lib/i18n/translate.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { hash52 } from "@/lib/text/hash.ts";
import {
  type Item,
  MOST_ITEMS,
  MOST_READS,
  type Outcome,
  type SyncReply,
  type SyncRequest,
} from "./protocol.ts";
import { keys } from "./store.ts";

/** How long a device may stay away between losing a reply and sending the item again. */
const RECEIPT_MS = 180 * DAY;

export interface Sender<Given> {
  services: Given;
  player: string;
}

/**
 * Adds an item's writes to the commit that holds its receipt, and gives a small JSON result or a
 * `Refusal`. It runs again after a conflict, so it must write in no other way.
 */
export type Kind<Given, Payload = unknown> = (
  sender: Sender<Given>,
  payload: Payload,
  commit: Deno.AtomicOperation,
) => Promise<unknown>;

export interface Registry<Given> {
  kinds: Record<string, Kind<Given>>;
  reads: Record<string, (sender: Sender<Given>) => Promise<unknown>>;
}

const name = z.string().max(40);

export const syncRequestSchema: ZodType<SyncRequest> = z.object({
  owner: name.nullable(),
  items: z.array(
    z.object({ id: z.string().regex(/^[\w-]{8,40}$/), kind: name, payload: z.unknown() }),
  ).max(MOST_ITEMS),
  reads: z.array(name).max(MOST_READS),
});

/** Stands for a player on a device. It tells players apart, and opens nothing. */
export function ownerTag(player: string): string {
  return hash52(player).toString(36);
}

/** A kind that refuses, as `malformed`, any payload that its schema does not accept. */
export function kindOf<Given, Payload>(
  schema: ZodType<Payload>,
  plan: Kind<Given, Payload>,
  malformed: RefusalCode = "bad_progress",
): Kind<Given> & { schema: ZodType<Payload> } {
  const kind: Kind<Given> = (sender, payload, commit) => {
    const parsed = schema.safeParse(payload);
    return parsed.success ? plan(sender, parsed.data, commit) : Promise.resolve(refuse(malformed));
  };
  return Object.assign(kind, { schema });
}

function applyOnce<Given extends Basics>(
  sender: Sender<Given>,
  kind: Kind<Given>,
  { id, payload }: Item,
): Promise<unknown> {
  const { kv } = sender.services;
  return retrying(async () => {
    const receipt = await kv.get([...keys.receipts(sender.player), id]);
    if (receipt.versionstamp !== null) return receipt.value;
    const commit = kv.atomic().check(receipt);
    const result = await kind(sender, payload, commit) ?? null;
    if (result instanceof Refusal) return result;
    commit.set(receipt.key, result, { expireIn: RECEIPT_MS });
    return (await commit.commit()).ok ? result : CONFLICT;
  });
}

function own<Value>(table: Record<string, Value>, key: string): Value | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/** Applies a device's items in their order, each once, then reads what it asked for. */
export async function answerSync<Given extends Basics>(
  registry: Registry<Given>,
  sender: Sender<Given>,
  request: SyncRequest,
  reader: Reader,
): Promise<SyncReply> {
  const reply: SyncReply = { owner: ownerTag(sender.player), outcomes: [], reads: {} };
  if (request.owner !== reply.owner) return reply;
  for (const item of request.items) {
    const kind = own(registry.kinds, item.kind);
    const result = kind ? await applyOnce(sender, kind, item) : refuse("bad_request");
    const outcome: Outcome = result instanceof Refusal
      ? { id: item.id, refused: explain(result, reader) }
      : { id: item.id, result };
    reply.outcomes.push(outcome);
  }
  await Promise.all([...new Set(request.reads)].map(async (wanted) => {
    const read = own(registry.reads, wanted);
    if (read) reply.reads[wanted] = await read(sender);
  }));
  return reply;
}
