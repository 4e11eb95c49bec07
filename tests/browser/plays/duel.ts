// Plays duels by tapping. Each takes a page or a frame.

const SCREENS = "[data-duel], .solo[data-phase]";

/** Types a guest's name, if the form asks for one. */
async function giveName(screen, name) {
  const field = screen.locator("input[name=name]:visible");
  if (name && await field.count() > 0) await field.fill(name);
}

/** From the list of duels. `kind` is "ranked", "friend" or "bot". */
export async function startDuel(screen, kind, name) {
  await screen.locator(".ways").waitFor();
  await giveName(screen, name);
  await screen.locator(`.ways [value=${kind}]`).click();
  await screen.locator(SCREENS).waitFor();
}

/** The path of the invitation on the screen. */
export async function invitationOf(screen) {
  return new URL(await screen.locator("[data-invitation]").inputValue()).pathname;
}

export async function acceptInvitation(screen, name) {
  await screen.locator("[value=accept]").waitFor();
  await giveName(screen, name);
  await screen.locator("[value=accept]").click();
  await screen.locator(SCREENS).waitFor();
}

/** Plays one round from the duel's page and back to it. `pick` gives an option for a question's index. */
export async function playRound(screen, pick = () => 0) {
  await screen.locator("[name=category], [name=type][value=play]").first().click();
  const asked = screen.locator(".solo[data-phase=question]");
  for (let left = 3; left > 0; left--) {
    const option = await pick(Number(await asked.getAttribute("data-turn")));
    await asked.locator(`.option[value="${option}"]`).click();
    await screen.locator(".verdict .primary").click();
  }
  await screen.locator("[data-duel]").waitFor();
}

/** Plays until the turn passes or the duel ends. Gives "their_turn", "no_rival" or "over". */
export async function playTurn(screen, pick) {
  for (;;) {
    const state = await screen.locator("[data-duel]").getAttribute("data-duel");
    if (state !== "choose" && state !== "play") return state;
    await playRound(screen, pick);
  }
}
