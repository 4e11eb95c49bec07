// Starts a child's activity and stores each move together with all that follows from it.
import type { BankServices } from "@/lib/bank/bank.ts";
import { promptOf } from "@/lib/bank/prompt.ts";
import { childEntry } from "@/lib/family/child.ts";
import { NEW_TURN } from "@/lib/games/steps/step.ts";
import { planPosting } from "@/lib/ledger/ledger.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { newSecret } from "@/lib/platform/secret.ts";
import { countIn } from "@/lib/site/counts.ts";
import {
  type Activity,
  afterMove,
  type Choice,
  isComplete,
  type Move,
  starsFor,
} from "./activity.ts";
import { deal } from "./deal.ts";
import { heartsToday } from "./hearts.ts";
import type { Learner } from "./learner.ts";
import { addGain } from "./progress.ts";
import { albumFor } from "./stickers.ts";
import { keys } from "./store.ts";
import { afterLesson, NEW_TRAIL, type Trail, withSeen } from "./trail.ts";

const KEPT_MS = 7 * DAY;

/** A birthday, or a parent's stricter setting, ends what was dealt before it. */
function suits(activity: Activity | null, learner: Learner): activity is Activity {
  return activity?.band === learner.band && (activity.approvedOnly || !learner.approvedOnly);
}

export async function activityOf(kv: Deno.Kv, learner: Learner): Promise<Activity | null> {
  const { value } = await kv.get<Activity>(keys.activity(learner.id));
  return suits(value, learner) ? value : null;
}

/** Names the moment at which a form was drawn. */
export function momentOf({ id, moves }: Activity): string {
  return `${id}.${moves}`;
}

/** Starts what was chosen, or goes on with it if it is already under way. */
export async function begin(
  services: BankServices,
  learner: Learner,
  choice: Choice,
): Promise<"begun" | "nothing_to_ask" | "no_hearts"> {
  const { id, band, lang, approvedOnly } = learner;
  if (choice.kind === "challenge" && await heartsToday(services, learner) === 0) return "no_hearts";
  const open = await activityOf(services.kv, learner);
  const isSame = open?.lang === lang && JSON.stringify(open.choice) === JSON.stringify(choice);
  if (isSame && !open.result) return "begun";
  const dealt = await deal(services, learner, choice);
  if (dealt.cards.length === 0 && !dealt.pairs) return "nothing_to_ask";
  const start = { id: newSecret(6), moves: 0, at: 0, turn: NEW_TURN, right: 0 };
  const activity: Activity = { ...start, ...dealt, choice, band, lang, approvedOnly };
  return retrying(async () => {
    const profile = await childEntry(services.kv, id);
    if (!profile) return "nothing_to_ask";
    const commit = services.kv.atomic().check(profile)
      .set(keys.activity(id), activity, { expireIn: KEPT_MS });
    countIn(commit, services, "started:kids");
    return (await commit.commit()).ok ? "begun" : CONFLICT;
  });
}

/** Takes a heart in the commit. Gives how many that leaves. */
async function loseHeart(
  services: BankServices,
  commit: Deno.AtomicOperation,
  learner: Learner,
  activity: Activity,
): Promise<number> {
  await heartsToday(services, learner);
  const plan = await planPosting(services, {
    player: learner.id,
    event: `challenge:${activity.id}:${activity.at}`,
    changes: { child_hearts: -1 },
  });
  if (typeof plan === "string") return 0;
  plan.apply(commit);
  return plan.balances.child_hearts ?? 0;
}

/** Adds what a tap earned or cost to the commit. Gives the activity, with a result if it ended. */
async function settle(
  services: BankServices,
  commit: Deno.AtomicOperation,
  learner: Learner,
  activity: Activity,
): Promise<Activity> {
  const { choice, cards, turn } = activity;
  const card = cards[activity.at];
  const source = card?.source;
  const right = turn.tried[0] === card?.answer;
  const answer = source && turn.tried.length === 1 ? { subject: source.subject, right } : undefined;
  const outOfHearts = choice.kind === "challenge" && !right &&
    await loseHeart(services, commit, learner, activity) === 0;
  const hasEnded = outOfHearts || isComplete(activity);
  if (!answer && !hasEnded) return activity;

  if (source) {
    const stored = await services.kv.get<Trail>(
      keys.trail(learner.id, learner.band, source.subject),
    );
    const trail = withSeen(stored.value ?? NEW_TRAIL, source.fact);
    const endsLesson = hasEnded && choice.kind === "lesson";
    commit.check(stored)
      .set(stored.key, endsLesson ? afterLesson(trail, activity.right, cards.length) : trail);
  }
  const stars = hasEnded ? starsFor(activity) : 0;
  const counter = choice.kind === "game" ? "games" : "lessons";
  const gain = { answer, stars, [counter]: Number(hasEnded) };
  const totals = await addGain(services, commit, learner.id, gain);
  if (!hasEnded) return activity;
  countIn(commit, services, "finished:kids");
  const stickers = albumFor(totals.stars).won.slice(albumFor(totals.stars - stars).won.length);
  return { ...activity, result: { stars, stickers, outOfHearts } };
}

/** Counts a first try towards the question's statistics, which name nobody. */
async function noteAnswer({ bank, answers }: BankServices, activity: Activity): Promise<void> {
  const { band, lang, cards, at, turn: { tried: [option, retry] } } = activity;
  const { source, options } = cards[at] ?? {};
  if (!source?.id || option === undefined || retry !== undefined) return;
  const question = (await bank.childShelf(band, source.subject)).find(source.id);
  const wording = question?.[lang];
  if (!question || !wording) return;
  const picked = [wording.answer, ...wording.wrong].indexOf(options?.[option]?.text ?? "");
  if (picked >= 0) answers.note(promptOf(question), picked);
}

/** Makes a move from the form drawn at `moment`. One that is late or impossible changes nothing. */
export function play(
  services: BankServices,
  learner: Learner,
  moment: string,
  move: Move,
): Promise<Activity | null> {
  const { kv } = services;
  return retrying(async () => {
    const [profile, stored] = await Promise.all([
      childEntry(kv, learner.id),
      kv.get<Activity>(keys.activity(learner.id)),
    ]);
    const before = stored.value;
    if (!profile || !suits(before, learner)) return null;
    const moved = momentOf(before) === moment && afterMove(before, move);
    if (!moved) return before;
    const commit = kv.atomic().check(profile, stored);
    const after = move === "go_on" ? moved : await settle(services, commit, learner, moved);
    commit.set(stored.key, after, { expireIn: KEPT_MS });
    if (!(await commit.commit()).ok) return CONFLICT;
    if (move !== "go_on") await noteAnswer(services, after);
    return after;
  });
}
