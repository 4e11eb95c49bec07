import type { Job } from "@/lib/jobs/runner.ts";
import type { Services } from "@/lib/services.ts";

/** Every scheduled job. */
export const JOBS: readonly Job<Services>[] = [];
