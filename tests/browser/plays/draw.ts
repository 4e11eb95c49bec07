import assert from "node:assert/strict";
import { PHASE_MS } from "@/lib/games/draw/numbers.ts";
import { wordOf } from "@/lib/games/draw/state.ts";
import { actionButton, codeOf, hasScript, inPhase, isLive, shows } from "../../support/browser.ts";
import { sendGuess, showsColor, stroke } from "../../support/canvas.ts";

const LINE = [[200, 300], [400, 300], [600, 300]];

/** Gives the phones that take part, each at its player's index. */
async function start({ site, tv, phones }) {
  const [host] = phones;
  const scripted = phones.filter(hasScript);
  await Promise.all(scripted.map((phone) => shows(phone, ".game-draw[data-live] .lobby")));
  await actionButton(host, { type: "start" }).click();
  await inPhase(tv, "ready");
  const byPlayer = new Map();
  for (const phone of scripted) {
    await isLive(phone);
    const seated = phone.locator("[data-player]");
    byPlayer.set(Number(await seated.getAttribute("data-player")), phone);
  }
  for (const phone of phones.filter((phone) => !hasScript(phone))) {
    await shows(phone, ".needs-script");
    assert.ok(await phone.locator(".needs-script").isVisible());
  }
  site.clock.advance(PHASE_MS.ready);
  return byPlayer;
}

async function playTurn({ site, tv }, byPlayer) {
  await inPhase(tv, "choose");
  const { turn: { number, drawer } } = await site.stateOf(codeOf(tv));
  const artist = byPlayer.get(drawer);
  await actionButton(artist, { type: "choose", turn: number, option: 1 }).click();
  await Promise.all([tv, ...byPlayer.values()].map((page) => inPhase(page, "draw")));
  await artist.locator("[data-color=red]").click();
  await stroke(artist, LINE);
  await showsColor(tv, LINE.at(-1), "red");

  const state = await site.stateOf(codeOf(tv));
  const { word } = wordOf(state, state.turn);
  assert.equal(await tv.locator(".draw-word bdi, .blanks b:not(:empty)").count(), 0);
  for (const phone of byPlayer.values()) {
    if (phone === artist) continue;
    await showsColor(phone, LINE.at(-1), "red");
    await sendGuess(phone, word);
  }
  await inPhase(tv, "reveal");
  assert.equal(await tv.locator(".draw-word bdi").textContent(), word);
  site.clock.advance(PHASE_MS.reveal);
}

async function voteInGallery({ site, tv }, byPlayer) {
  await inPhase(tv, "gallery");
  await showsColor(tv, LINE[1], "red", ".wall canvas");
  for (const award of ["best", "worst"]) {
    for (const phone of byPlayer.values()) {
      await actionButton(phone, { type: "vote", award }).and(phone.locator(":enabled")).first()
        .click();
    }
  }
  await shows(tv, ".award.is-best canvas");
  site.clock.advance(PHASE_MS.awards);
}

/** From the lobby to the end. Everyone with script draws once, and all the others guess it. */
export async function playDraw({ site, tv, phones }) {
  const byPlayer = await start({ site, tv, phones });
  for (let turn = 0; turn < byPlayer.size; turn++) await playTurn({ site, tv }, byPlayer);
  await voteInGallery({ site, tv }, byPlayer);
  await Promise.all([tv, ...phones].map((page) => inPhase(page, "finished")));
}
