export const keys = {
  /** The last period for which a job finished. */
  done: (job: string): Deno.KvKey => ["job_done", job],
  /** Until when one instance has the job to itself. */
  lease: (job: string): Deno.KvKey => ["job_lease", job],
};
