import type { BankServices } from "@/lib/bank/bank.ts";
import { bansInForce } from "@/lib/bans/bans.ts";
import { allInState } from "@/lib/content/listing.ts";
import { keys as fairPlay } from "@/lib/fairplay/store.ts";
import { pictureLibrary } from "@/lib/media/pictures.ts";
import { nameKeys } from "@/lib/reports/name_store.ts";
import { isInReview, type Item, reviewQueue } from "@/lib/review/queue.ts";
import { can, type Role } from "@/lib/staff/roles.ts";
import { mayOpen } from "./sections.ts";

/** A queue is counted no further than this. */
export const MOST_COUNTED = 100;

export interface Queue {
  name:
    | "submissions"
    | "in_review"
    | "drafts"
    | "reports"
    | "doubts"
    | "pictures"
    | "names"
    | "fair_play"
    | "appeals";
  /** `null` for a role that may see the count but not the work. */
  path: string | null;
  waiting: number;
}

type Counter = (services: BankServices) => Promise<Partial<Record<Queue["name"], number>>>;

async function countUnder(kv: Deno.Kv, prefix: Deno.KvKey): Promise<number> {
  return (await Array.fromAsync(kv.list({ prefix }, { limit: MOST_COUNTED }))).length;
}

/** By the page where the work is done. */
const COUNTERS: Record<string, Counter> = {
  "/admin/review": async (services) => {
    const items = await reviewQueue(services);
    const count = (fits: (item: Item) => unknown): number => items.filter(fits).length;
    return {
      submissions: count(({ sent }) => sent),
      in_review: count(isInReview),
      reports: count(({ reports }) => reports.length),
      doubts: count(({ doubt }) => doubt),
    };
  },
  "/admin/content?state=draft": async ({ bank }) => ({
    drafts: (await allInState(bank, "draft")).length,
  }),
  "/admin/media": async (services) => ({
    pictures: (await pictureLibrary(services)).wanting.length,
  }),
  "/admin/names": async ({ kv }) => ({ names: await countUnder(kv, nameKeys.all()) }),
  "/admin/fair-play": async ({ kv }) => ({ fair_play: await countUnder(kv, fairPlay.queue()) }),
  "/admin/players": async (services) => ({
    appeals: (await bansInForce(services)).filter(({ appeal }) => appeal?.state === "open").length,
  }),
};

/** A role's own queues, and all of them for one that sees the dashboard. */
export async function queuesFor(services: BankServices, role: Role | null): Promise<Queue[]> {
  const lists = Object.entries(COUNTERS).map(async ([page, count]) => {
    const path = mayOpen(role, page.replace(/\?.*/, "")) ? page : null;
    const counts = path || can(role, "view_dashboard") ? await count(services) : {};
    return Object.entries(counts).map(([name, waiting]) => ({
      name: name as Queue["name"],
      path,
      waiting: Math.min(MOST_COUNTED, waiting),
    }));
  });
  return (await Promise.all(lists)).flat();
}
