import assert from "node:assert/strict";
import { ROUNDS } from "@/lib/games/bluff/numbers.ts";
import { factOf } from "@/lib/games/bluff/state.ts";
import { codeOf, inPhase, shows } from "../../support/browser.ts";
import { press, startRounds, tap } from "./press.ts";

async function write(phone, round, text) {
  await shows(phone, `#text-form:has([value*='"round":${round}'])`);
  await phone.locator("[name=text]").fill(text);
  await press(phone, phone.locator("#text-form button"));
}

async function assertTruthIsSentBack(phone, answer) {
  await write(phone, 1, answer);
  await phone.locator(".toast .problem").waitFor();
  assert.equal(await phone.locator("[name=text]").inputValue(), answer);
}

/** From the lobby to the end. The host finds every truth, and the others fall for the host's lie. */
export async function playBluff({ site, tv, phones }) {
  const [host] = phones;
  const state = () => site.stateOf(codeOf(host));
  await startRounds(host, ROUNDS.min);
  for (let round = 1; round <= ROUNDS.min; round++) {
    await inPhase(tv, "write");
    const { answer } = factOf(await state());
    for (const [n, phone] of phones.entries()) {
      if (round === 1) await assertTruthIsSentBack(phone, answer);
      await write(phone, round, `Fib ${"wxyz"[n]}`);
    }

    await inPhase(tv, "pick");
    const { options } = await state();
    const truth = options.findIndex(({ isTruth }) => isTruth);
    const hostsLie = options.findIndex(({ text }) => text === "Fib w");
    for (const phone of phones) {
      await tap(phone, { type: "pick", round, option: phone === host ? truth : hostsLie });
    }

    await shows(tv, `.lie-card:has-text("Fib w")`);
    await tap(host, { type: "skip", phase: "reveal" });
    await inPhase(tv, "truth");
    await tap(host, { type: "skip", phase: "truth" });
  }
  for (const page of [tv, ...phones]) await inPhase(page, "finished");
  assert.deepEqual((await state()).scores.toSorted(), [0, 0, 0, 20]);
}
