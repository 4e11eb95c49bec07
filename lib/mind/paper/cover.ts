import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { profileOf } from "@/lib/players/profile.ts";
import { whyUnranked } from "@/lib/ranking/leaderboard.ts";
import { dayOfIssue, issueAt, paperOf } from "./issues.ts";
import type { Cover, RankedTime } from "./protocol.ts";
import { RANKING_DAYS, standingOf } from "./runs.ts";
import { keys, type Run } from "./store.ts";

const SHOWN_PLACES = 10;
/** A reader further down is told their time and no place, which bounds the read. */
const COUNTED_PLACES = 500;

/** Leaves out anyone who has lost the right to be ranked since they solved it. */
async function topTimes(
  services: Basics,
  entries: Deno.KvEntry<string>[],
  reader: string,
): Promise<RankedTime[]> {
  const times = await Promise.all(entries.map(async ({ key, value: player }) => {
    const [profile, why] = await Promise.all([
      profileOf(services.kv, player),
      whyUnranked(services, player),
    ]);
    if (!profile || why) return [];
    return [{ name: profile.name, seconds: Number(key[2]), isYou: player === reader }];
  }));
  return times.flat();
}

/** The front page of an issue, by default today's. */
export async function coverOf(
  services: Basics,
  player: string,
  asked?: number,
): Promise<Cover | Refusal> {
  const { kv, clock, settings } = services;
  const today = issueAt(clock.now(), settings);
  const issue = asked ?? today;
  if (issue > today) return refuse("not_found");
  const { value: run } = await kv.get<Run>(keys.run(player, issue));
  const seconds = run?.seconds ?? null;
  const hasRanking = today - issue < RANKING_DAYS;
  const limit = run?.isRanked && seconds !== null ? COUNTED_PLACES : SHOWN_PLACES;
  const entries = hasRanking
    ? await Array.fromAsync(kv.list<string>({ prefix: keys.ranking(issue) }, { limit }))
    : [];
  const top = await topTimes(services, entries.slice(0, SHOWN_PLACES), player);
  const shown = [
    ...top.map(({ isYou }) => isYou),
    ...entries.slice(SHOWN_PLACES).map(({ value }) => value === player),
  ];
  const place = shown.indexOf(true) + 1 || null;
  return {
    issue,
    today,
    day: dayOfIssue(issue),
    standing: await standingOf(services, player, issue, run),
    isRunning: run !== null && seconds === null,
    result: seconds === null ? null : { seconds, place, saying: paperOf(issue).saying },
    ranking: hasRanking ? top : null,
  };
}
