import assert from "node:assert/strict";
import { LEASE_MS, runDueJobs } from "@/lib/jobs/runner.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { dayOf } from "@/lib/platform/days.ts";
import { range } from "@/lib/platform/list.ts";
import { openTestServices } from "../support/site.ts";

const daily = (name, run) => ({ name, period: dayOf, run });

Deno.test("a job runs once a period, however many instances try", async () => {
  await using one = await openTestServices();
  await using two = await openTestServices({ kv: one.kv, clock: one.clock });
  let runs = 0;
  const jobs = [daily("count", () => Promise.resolve(runs++))];
  for (const expected of [1, 2]) {
    await Promise.all(range(10).map((n) => runDueJobs(n % 2 ? one : two, jobs)));
    assert.deepEqual(await runDueJobs(one, jobs), []);
    assert.equal(runs, expected);
    one.clock.jump(DAY);
  }
});

Deno.test("a failed job is logged, stops no other, and runs again", async () => {
  await using services = await openTestServices();
  let tries = 0;
  const jobs = [
    daily("shaky", () => tries++ ? Promise.resolve() : Promise.reject(new Error("down"))),
    daily("sound", () => Promise.resolve()),
  ];
  assert.deepEqual(await runDueJobs(services, jobs), ["sound"]);
  assert.match(services.faults.pop(), /job_shaky_failed/);
  assert.deepEqual(await runDueJobs(services, jobs), ["shaky"]);
});

Deno.test("a job whose instance hangs is taken over when its lease ends", async () => {
  await using services = await openTestServices();
  const [started, hung] = [Promise.withResolvers(), Promise.withResolvers()];
  const first = runDueJobs(services, [daily("job", () => (started.resolve(), hung.promise))]);
  await started.promise;
  const jobs = [daily("job", () => Promise.resolve())];
  assert.deepEqual(await runDueJobs(services, jobs), []);
  services.clock.jump(LEASE_MS);
  assert.deepEqual(await runDueJobs(services, jobs), ["job"]);
  hung.resolve();
  await first;
  assert.deepEqual(await runDueJobs(services, jobs), []);
});
