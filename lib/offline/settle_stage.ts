import { z } from "zod";
import { type Journey, NEW_JOURNEY } from "@/lib/adventure/journey.ts";
import { grantBadge } from "@/lib/badges/badges.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { balanceOf, planPosting } from "@/lib/ledger/ledger.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { dayOf } from "@/lib/platform/days.ts";
import { range } from "@/lib/platform/list.ts";
import { type Help, type HelpCounts, HELPS } from "@/lib/solo/attempt.ts";
import { keys as solo } from "@/lib/solo/store.ts";
import type { Kind } from "@/lib/sync/apply.ts";
import { promptsOf } from "./packs.ts";
import { replayRun } from "./run.ts";
import { findTickets, planShown, planTicket } from "./tickets.ts";

/** The longest stage, with every help on every question. */
const MOST_CHOICES = 500;

export const stageLogSchema = z.object({
  ticket: z.string().max(40),
  choices: z.array(z.discriminatedUnion("type", [
    z.object({ type: z.literal("answer"), option: z.int().min(0) }),
    z.object({ type: z.literal("help"), help: z.enum(HELPS) }),
    z.object({ type: z.literal("timeout") }),
  ])).max(MOST_CHOICES),
});

type StageLog = z.infer<typeof stageLogSchema>;

function helpCounts(countOf: (help: Help) => number): HelpCounts {
  return Object.fromEntries(HELPS.map((help) => [help, countOf(help)])) as HelpCounts;
}

function daysSince({ settings, clock }: Basics, from: number): string[] {
  const now = clock.now();
  return range(Math.ceil((now - from) / DAY) + 1)
    .map((days) => dayOf(Math.min(now, from + days * DAY), settings));
}

function explained(refusal: Refusal, stage: number): Refusal {
  if (refusal.code === "no_hearts") return refuse("hearts_spent_elsewhere", { stage });
  return refusal.code === "stage_locked" ? refusal : refuse("bad_offline_play");
}

/**
 * Replays a downloaded stage, once, from where the player stands now. One that was finished
 * elsewhere meanwhile is thus a replay. Nothing that feeds a ranking is paid.
 */
export const settleStage: Kind<Basics, StageLog> = async ({ services, player }, sent, commit) => {
  const { kv, clock } = services;
  const now = clock.now();

  const [entry] = await findTickets(kv, { player, kind: "stage", now }, [sent.ticket]) ?? [];
  if (!entry) return refuse("download_expired");
  const ticket = entry.value;
  if (ticket.isSettled) return null;

  const stored = await kv.get<Journey>(solo.progress(player, "adventure"));
  const before = stored.value ?? NEW_JOURNEY;
  const hearts = await balanceOf(kv, player, "hearts");
  // A help that was spent elsewhere meanwhile does not void the stage.
  const helps = helpCounts((help) => Math.max(before.helps[help], ticket.helps[help]));
  const traveller = { journey: { ...before, helps }, hearts };
  const run = replayRun(ticket, traveller, sent.choices, daysSince(services, ticket.issuedAt));
  if (run instanceof Refusal) return explained(run, ticket.row.stage);

  const { journey, attempt } = run;
  const used = (help: Help): number => helps[help] - journey.helps[help];
  const changes = { hearts: run.hearts - hearts, achievement: attempt?.earned.achievement ?? 0 };
  const posting = await planPosting(services, { player, event: `offline:${sent.ticket}`, changes });
  // Either refusal means that the ticket or the journey has just changed, which fails the checks.
  if (typeof posting !== "string") posting.apply(commit);
  commit.check(entry, stored).set(
    stored.key,
    {
      ...journey,
      helps: helpCounts((help) => Math.max(0, before.helps[help] - used(help))),
      // A streak runs on into ranked play, where it earns points.
      streak: Math.min(before.streak, journey.streak),
    } satisfies Journey,
  );
  planTicket(commit, entry.key, { ...ticket, isSettled: true }, now);
  for (const badge of attempt?.badges ?? []) grantBadge(commit, player, badge, now);
  await planShown(kv, commit, { player, now }, promptsOf(ticket).slice(0, attempt?.turn));
  return { stars: journey.stars[ticket.row.stage - 1] };
};
