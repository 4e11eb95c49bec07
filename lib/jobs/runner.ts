import type { Basics } from "@/lib/platform/basics.ts";
import { MINUTE } from "@/lib/platform/clock.ts";
import type { Settings } from "@/lib/platform/settings.ts";
import { keys } from "./store.ts";

/** One schedule looks at every job, since hosts allow only a few schedules. */
export const JOBS_SCHEDULE = "*/5 * * * *";
export const LEASE_MS = 15 * MINUTE;

export interface Job<Given extends Basics = Basics> {
  name: string;
  /** Names the period that `now` is in, as `dayOf` and `monthOf` do. A job runs once in each. */
  period(now: number, settings: Settings): string;
  /** Runs again after a failure or a crash, so it must be safe to repeat. */
  run(services: Given): Promise<unknown>;
}

async function runIfDue<Given extends Basics>(services: Given, job: Job<Given>): Promise<boolean> {
  const { kv, clock, settings } = services;
  const done = await kv.get<string>(keys.done(job.name));
  const now = clock.now();
  const period = job.period(now, settings);
  // Most ticks end here, and a host bills each key that is read.
  if (done.value === period) return false;
  const lease = await kv.get<number>(keys.lease(job.name));
  if ((lease.value ?? 0) > now) return false;
  const taken = await kv.atomic().check(done, lease).set(lease.key, now + LEASE_MS).commit();
  if (!taken.ok) return false;

  // A run that outlasted its lease leaves the record to whoever took over.
  const release = kv.atomic()
    .check({ key: lease.key, versionstamp: taken.versionstamp })
    .delete(lease.key);
  try {
    await job.run(services);
    release.set(done.key, period);
  } finally {
    await release.commit();
  }
  return true;
}

/** Runs the jobs that are due, and names those that finished. A failure is logged and stops no other. */
export async function runDueJobs<Given extends Basics>(
  services: Given,
  jobs: readonly Job<Given>[],
): Promise<string[]> {
  const finished: string[] = [];
  for (const job of jobs) {
    try {
      if (await runIfDue(services, job)) finished.push(job.name);
    } catch (error) {
      services.log.error(`job_${job.name}_failed`, error);
    }
  }
  return finished;
}
