import assert from "node:assert/strict";
import { actionButton, codeOf, inPhase, shows } from "../../support/browser.ts";

async function tap(page, action) {
  await shows(page, `button[value^='${JSON.stringify(action).slice(0, -1)}']`);
  await actionButton(page, action).first().click();
}

async function readCard(phone) {
  await inPhase(phone, "card");
  const secret = phone.locator(".secret");
  assert.ok(await secret.isHidden());
  await phone.locator(".secret-card summary").click();
  await secret.waitFor();
  const text = await secret.innerText();
  await tap(phone, { type: "ready" });
  return text;
}

async function skip(host, phase) {
  await inPhase(host, phase);
  // Only the questions and the reveal have the button outside the menu.
  if (phase === "card" || phase === "vote") await host.locator(".room-bar [data-menu]").click();
  await actionButton(host, { type: "skip", phase }).click();
}

/** From the lobby to the end: a whole round in which the outsider is caught, then the host skips. */
export async function playOutsider({ site, tv, phones }) {
  const [host] = phones;
  await tap(host, { type: "start" });
  await inPhase(tv, "card");
  const { round: { card, outsiders: [out] }, players, rounds } = await site.stateOf(codeOf(tv));
  assert.ok(!(await tv.content()).includes(`>${card.word}<`));

  const seen = await Array.fromAsync(phones, readCard);
  const outsiders = phones.filter((_, n) => seen[n] !== card.word);
  assert.equal(outsiders.length, 1);
  await tap(host, { type: "asked", round: 1, turn: 0 });
  await shows(host, `button[value*='"turn":1']`);
  await skip(host, "questions");
  for (const phone of phones) {
    await tap(phone, { type: "vote", round: 1, ...phone !== outsiders[0] && { suspect: out } });
  }

  await inPhase(tv, "guess");
  const { options } = (await site.stateOf(codeOf(tv))).round;
  await tap(outsiders[0], { type: "guess", round: 1, option: options.indexOf(card.word) });
  await inPhase(tv, "reveal");
  assert.equal(await tv.locator(".secret").innerText(), card.word);
  assert.equal(await tv.locator(".culprits bdi").innerText(), players[out].name);
  assert.equal(await tv.locator(".gain").count(), phones.length);

  await skip(host, "reveal");
  for (let round = 2; round <= rounds; round++) {
    for (const phase of ["card", "questions", "vote", "reveal"]) await skip(host, phase);
  }
  for (const page of [tv, ...phones]) await inPhase(page, "finished");
}
