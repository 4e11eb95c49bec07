import { PAPER_KINDS } from "@/lib/mind/paper/runs.ts";
import { MIND_KINDS, MIND_READS } from "@/lib/mind/saved.ts";
import { OFFLINE_KINDS, OFFLINE_READS } from "@/lib/offline/settle.ts";
import type { Services } from "@/lib/services.ts";
import type { Registry } from "@/lib/sync/apply.ts";

/** What a device's queue may send, and what it may read back. */
export const SYNC: Registry<Services> = {
  kinds: { ...MIND_KINDS, ...PAPER_KINDS, ...OFFLINE_KINDS },
  reads: { ...MIND_READS, ...OFFLINE_READS },
};
