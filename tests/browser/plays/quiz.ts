import assert from "node:assert/strict";
import { actionButton, assertFits, codeOf, inPhase, shows } from "../../support/browser.ts";

/**
 * The shortest quiz: an endless one that the host ends after its first question. Everyone
 * answers, and only the host is right.
 */
export async function playQuiz({ site, tv, phones }) {
  const [host] = phones;
  await actionButton(host, { type: "configure", settings: { questions: "endless" } }).click();
  await shows(host, `[aria-pressed="true"][value*="endless"]`);
  await actionButton(host, { type: "start" }).click();
  await inPhase(tv, "question");
  await assertFits(tv);

  const { correct } = (await site.stateOf(codeOf(host))).deck.cards[0];
  for (const phone of phones) {
    const option = phone === host ? correct : (correct + 1) % 4;
    await inPhase(phone, "question");
    await actionButton(phone, { type: "answer", round: 1, option }).click();
    await shows(phone, ".option.is-chosen");
  }

  await inPhase(tv, "reveal");
  assert.equal(await tv.locator(".quiz-spread .is-right").count(), 1);
  await assertFits(tv);
  for (const phone of phones) {
    await shows(phone, `.quiz-verdict.${phone === host ? "is-right" : "is-wrong"}`);
  }
  await host.locator(".quiz-next summary").click();
  await actionButton(host, { type: "finish" }).click();
  for (const page of [tv, ...phones]) await inPhase(page, "finished");
}
