// Starting and answering an issue, on the server's clock.
import { z } from "zod";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { whyUnranked } from "@/lib/ranking/leaderboard.ts";
import { kindOf, type Registry } from "@/lib/sync/apply.ts";
import { MOST_WORDS } from "./compose.ts";
import { issueAt, paperOf, sheetOf } from "./issues.ts";
import { ANSWER_KIND, type Judged, type Standing, type Started } from "./protocol.ts";
import { isRight, LONGEST_GUESS, secondsTaken } from "./rules.ts";
import { issueSchema } from "./schema.ts";
import { keys, type Run } from "./store.ts";

export const RANKING_DAYS = 30;
/** A day longer than the ranking is shown. */
const KEPT_MS = (RANKING_DAYS + 1) * DAY;

const answerSchema = z.object({
  issue: issueSchema,
  answer: z.union([
    z.object({ guess: z.string().max(LONGEST_GUESS) }),
    z.object({ lines: z.array(z.tuple([z.int(), z.int()])).max(MOST_WORDS) }),
  ]),
});

export async function standingOf(
  services: Basics,
  player: string,
  issue: number,
  run: Run | null,
): Promise<Standing> {
  if (run && run.seconds !== null) return "replay";
  if (!run && issue !== issueAt(services.clock.now(), services.settings)) return "back_issue";
  if ((await services.kv.get(keys.preview(player, issue))).value) return "previewed";
  // Someone who saw the grid as a guest has had their first start.
  return await whyUnranked(services, player) ?? (run?.isRanked === false ? "replay" : "ranked");
}

/** Takes a member of staff out of the ranking of an issue whose grid they are about to see. */
export async function notePreview(
  { kv, clock, settings }: Basics,
  player: string,
  issue: number,
): Promise<void> {
  const expireIn = KEPT_MS + (issue + 1 - issueAt(clock.now(), settings)) * DAY;
  if (expireIn > 0) await kv.set(keys.preview(player, issue), true, { expireIn });
}

/** Gives the sheet. The first start of the day's issue starts the clock, and a later one resumes. */
export async function startIssue(
  services: Basics,
  player: string,
  issue: number,
): Promise<Started | Refusal> {
  const { kv, clock, settings } = services;
  if (issue > issueAt(clock.now(), settings)) return refuse("not_found");
  const sheet = sheetOf(issue);
  return await retrying(async () => {
    const stored = await kv.get<Run>(keys.run(player, issue));
    const standing = await standingOf(services, player, issue, stored.value);
    if (stored.value?.seconds === null) {
      const { startedAt, wrongGuesses } = stored.value;
      return { sheet, standing, elapsedMs: clock.now() - startedAt, wrongGuesses };
    }
    if (!stored.value && standing !== "back_issue") {
      const isRanked = standing === "ranked";
      const run: Run = { startedAt: clock.now(), wrongGuesses: 0, isRanked, seconds: null };
      const commit = kv.atomic().check(stored).set(stored.key, run, { expireIn: KEPT_MS });
      if (!(await commit.commit()).ok) return CONFLICT;
    }
    return { sheet, standing, elapsedMs: 0, wrongGuesses: 0 };
  });
}

/** An answer is timed when it arrives, however long the device was offline. */
export const PAPER_KINDS: Registry<Basics>["kinds"] = {
  [ANSWER_KIND]: kindOf(answerSchema, async ({ services, player }, { issue, answer }, commit) => {
    const { kv, clock, settings } = services;
    const today = issueAt(clock.now(), settings);
    const stored = await kv.get<Run>(keys.run(player, issue));
    // With no run there is no penalty, so the day's saying could be guessed at for free.
    if (issue >= today && !stored.value) return refuse("not_found");
    const right = isRight(sheetOf(issue), answer);
    const judged: Judged = { saying: right ? paperOf(issue).saying : null };
    if (stored.value?.seconds !== null) return judged;

    const { startedAt, wrongGuesses } = stored.value;
    const elapsedMs = clock.now() - startedAt;
    const run: Run = right
      ? {
        ...stored.value,
        isRanked: await standingOf(services, player, issue, stored.value) === "ranked",
        seconds: secondsTaken(elapsedMs, wrongGuesses),
      }
      : { ...stored.value, wrongGuesses: wrongGuesses + 1 };
    const life = { expireIn: Math.max(1, KEPT_MS - elapsedMs) };
    commit.check(stored).set(stored.key, run, life);
    if (right && run.isRanked) commit.set(keys.ranked(player, issue, run), player, life);
    return judged;
  }),
};
