import { actionButton, hasScript, inPhase, shows } from "../../support/browser.ts";

/** Taps a button. With script off it waits for the post, which a reload would cut short. */
export async function press(page, button) {
  if (hasScript(page)) return await button.click();
  await Promise.all([
    page.waitForResponse((response) => response.request().method() === "POST"),
    button.click(),
  ]);
}

/** Waits for the button of an action, with all its fields, and taps it. */
export async function tap(page, action) {
  await shows(page, `button[value='${JSON.stringify(action)}']`);
  await press(page, actionButton(page, action));
}

/** The host chooses the number of rounds in the lobby, and starts. */
export async function startRounds(host, rounds) {
  await inPhase(host, "lobby");
  const choice = { type: "configure", settings: { rounds } };
  await tap(host, choice);
  await shows(host, `button[value='${JSON.stringify(choice)}'][aria-pressed=true]`);
  await tap(host, { type: "start" });
}
