import { finishDeletions } from "@/lib/accounts/erase.ts";
import { sweepSnapshots } from "@/lib/backup/leftovers.ts";
import { settleOverdue } from "@/lib/duels/engine.ts";
import { mergeSearches } from "@/lib/duels/merge.ts";
import type { Job } from "@/lib/jobs/runner.ts";
import { renewTmdbCopies } from "@/lib/media/tmdb_copies.ts";
import { MINUTE } from "@/lib/platform/clock.ts";
import { dayOf, monthOf } from "@/lib/platform/days.ts";
import { indexAllNames } from "@/lib/players/search.ts";
import { admitWaiting } from "@/lib/ranking/member.ts";
import { closeSeasons } from "@/lib/ranking/seasons.ts";
import type { Services } from "@/lib/services.ts";
import { sweepOldCounts } from "@/lib/site/counts.ts";
import { sweepCallers } from "@/lib/site/household.ts";
import { sweepUploads } from "@/lib/upkeep/uploads.ts";

const minuteOf = (now: number): string => String(Math.floor(now / MINUTE));

/** Every scheduled job. */
export const JOBS: readonly Job<Services>[] = [
  { name: "close_seasons", period: monthOf, run: closeSeasons },
  { name: "admit_to_rankings", period: dayOf, run: admitWaiting },
  { name: "sweep_counts", period: dayOf, run: sweepOldCounts },
  { name: "sweep_snapshots", period: dayOf, run: sweepSnapshots },
  { name: "sweep_uploads", period: monthOf, run: sweepUploads },
  { name: "sweep_household", period: dayOf, run: sweepCallers },
  { name: "finish_deletions", period: dayOf, run: finishDeletions },
  { name: "index_names", period: monthOf, run: ({ kv }) => indexAllNames(kv) },
  { name: "renew_tmdb_pictures", period: dayOf, run: renewTmdbCopies },
  { name: "settle_duels", period: minuteOf, run: settleOverdue },
  { name: "merge_duel_searches", period: minuteOf, run: mergeSearches },
];
