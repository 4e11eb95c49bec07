import assert from "node:assert/strict";
import { QUESTIONS } from "@/lib/games/likely/numbers.ts";
import { codeOf, inPhase } from "../../support/browser.ts";
import { startRounds, tap } from "./press.ts";

/** From the lobby to the end. All vote for the second player, who takes every title and no point. */
export async function playLikely({ site, tv, phones }) {
  const [host] = phones;
  await startRounds(host, QUESTIONS.min);
  for (let round = 1; round <= QUESTIONS.min; round++) {
    await inPhase(tv, "vote");
    for (const phone of phones) await tap(phone, { type: "vote", round, player: 1 });
    await inPhase(tv, "reveal");
    await tap(host, { type: "skip", phase: "reveal" });
  }
  for (const page of [tv, ...phones]) await inPhase(page, "finished");
  assert.equal(await tv.locator(".titles li").count(), QUESTIONS.min);
  assert.deepEqual((await site.stateOf(codeOf(host))).scores, [6, 0, 6, 6]);
}
