import { keys as factory } from "@/lib/factory/store.ts";
import { keys as fairPlay } from "@/lib/fairplay/store.ts";
import { LANGS } from "@/lib/i18n/lang.ts";
import { nameKeys } from "@/lib/reports/name_store.ts";
import { keys as reports } from "@/lib/reports/store.ts";
import type { Role } from "@/lib/staff/roles.ts";
import { mayOpen } from "./sections.ts";

/** A queue is counted no further than this. */
export const MOST_COUNTED = 100;

const QUEUES = [
  { name: "submissions", path: "/admin/review", prefixes: LANGS.map(factory.queue) },
  { name: "reports", path: "/admin/review", prefixes: [reports.reports()] },
  { name: "names", path: "/admin/names", prefixes: [nameKeys.all()] },
  { name: "fair_play", path: "/admin/fair-play", prefixes: [fairPlay.queue()] },
] as const;

export interface Queue {
  name: typeof QUEUES[number]["name"];
  /** `null` for a role that may see the count but not the work. */
  path: string | null;
  waiting: number;
}

export function queuesFor(kv: Deno.Kv, role: Role | null): Promise<Queue[]> {
  return Promise.all(QUEUES.map(async ({ name, path, prefixes }) => {
    const lists = prefixes.map((prefix) =>
      Array.fromAsync(kv.list({ prefix }, { limit: MOST_COUNTED }))
    );
    const waiting = Math.min(MOST_COUNTED, (await Promise.all(lists)).flat().length);
    return { name, path: mayOpen(role, path) ? path : null, waiting };
  }));
}
