import { createApp } from "@/app.ts";
import { GAMES } from "@/games.ts";
import { JOBS } from "@/jobs.ts";
import { telegramDirectory } from "@/lib/accounts/telegram.ts";
import { JOBS_SCHEDULE, runDueJobs } from "@/lib/jobs/runner.ts";
import { parseSettings } from "@/lib/platform/settings.ts";
import { openServices } from "@/lib/services.ts";

export const services = await openServices(parseSettings(Deno.env.toObject()), GAMES);
export const app = createApp(services);

Deno.cron("jobs", JOBS_SCHEDULE, async () => {
  await runDueJobs(services, JOBS);
  await services.telegram?.deliver();
});

await services.telegram?.start(services, telegramDirectory(services));
