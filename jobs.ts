import { finishDeletions } from "@/lib/accounts/erase.ts";
import type { Job } from "@/lib/jobs/runner.ts";
import { dayOf, monthOf } from "@/lib/platform/days.ts";
import { admitWaiting } from "@/lib/ranking/member.ts";
import { closeSeasons } from "@/lib/ranking/seasons.ts";
import type { Services } from "@/lib/services.ts";

/** Every scheduled job. */
export const JOBS: readonly Job<Services>[] = [
  { name: "close_seasons", period: monthOf, run: closeSeasons },
  { name: "admit_to_rankings", period: dayOf, run: admitWaiting },
  { name: "finish_deletions", period: dayOf, run: finishDeletions },
];
