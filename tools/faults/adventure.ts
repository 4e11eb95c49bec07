import assert from "node:assert/strict";
import { FIRST_HEARTS, HALVES } from "@/lib/adventure/journey.ts";
import { STAGES } from "@/lib/adventure/stages.ts";
import { achievementFor, starsFor } from "@/lib/adventure/stars.ts";
import { balancesOf } from "@/lib/ledger/ledger.ts";
import { at } from "@/lib/platform/list.ts";
import type { Attempt } from "@/lib/solo/attempt.ts";
import { totalOf } from "@/lib/solo/points.ts";
import { keys } from "@/lib/solo/store.ts";
import type { PlayView, RevealView } from "@/lib/solo/view.ts";
import type { Line } from "./line.ts";
import { Member } from "./member.ts";

const PATH = "/adventure/stage/1";
const STAGE = at(STAGES, 0);
const PERCENT_WRONG = 15;

/** A player who guessed would lose every heart, so this one looks the answer up in the store. */
async function rightOption(kv: Deno.Kv, player: string): Promise<number> {
  const { value } = await kv.get<Attempt>(keys.attempt(player, "stage-1"));
  return value && "open" in value.step ? value.step.open.order.indexOf(0) : 0;
}

async function checkBalances(kv: Deno.Kv, player: string, reveals: RevealView[]): Promise<void> {
  const right = reveals.filter(({ verdict }) => verdict === "right").length;
  const isFinished = reveals.length === STAGE.questions;
  assert.deepEqual(
    await balancesOf(kv, player, ["competition", "answers", "hearts", "achievement"]),
    {
      competition: reveals.reduce((sum, { gain }) => sum + totalOf(gain), 0),
      answers: reveals.filter(({ chosen }) => chosen !== null).length,
      hearts: HALVES * (FIRST_HEARTS - (reveals.length - right) + (isFinished ? STAGE.hearts : 0)),
      achievement: isFinished ? achievementFor(starsFor(right, STAGE.questions)) : 0,
    },
  );
}

/** A new member plays the first stage, until it ends or their hearts do. */
export async function playStage(line: Line): Promise<void> {
  const { store: { kv }, counts } = line.trial;
  const member = await Member.create(line, "en");
  const acknowledged = new Map<number, number>();
  const reveals = new Map<number, RevealView>();
  assert.equal((await member.post(PATH, { type: "start" })).status, 303);
  for (let view; (view = await member.question<PlayView>(PATH));) {
    const { attempt, turn, reveal, options } = view;
    if (acknowledged.has(turn)) {
      assert.equal(reveal?.chosen, acknowledged.get(turn), "an adventure's answer is lost");
    }
    if (reveal) {
      reveals.set(turn, reveal);
      await member.post(PATH, { type: "next", attempt, turn });
      continue;
    }
    const slip = Number(line.chance(PERCENT_WRONG));
    const option = (await rightOption(kv, member.id) + slip) % options.length;
    const { status } = await member.post(PATH, { type: "answer", attempt, turn, option });
    if (status === 303) acknowledged.set(turn, option);
  }
  counts.stages++;
  line.trial.afterwards(() => checkBalances(kv, member.id, [...reveals.values()]));
}
