// Bluff and likely with every seat taken, the longest names and the longest lies.
import assert from "node:assert/strict";
import { MAX_LIE_LENGTH, SEATS as BLUFF_SEATS } from "@/lib/games/bluff/numbers.ts";
import { QUESTIONS, SEATS as LIKELY_SEATS } from "@/lib/games/likely/numbers.ts";
import { range } from "@/lib/platform/list.ts";
import { MAX_NAME_LENGTH } from "@/lib/text/name.ts";
import {
  assertSound,
  browserTest,
  inPhase,
  isLive,
  joinAs,
  PHONE,
  shows,
  TV,
} from "../support/browser.ts";

const widest = (n, length) => String(n).padStart(length, "W");

/** The phone takes the last seat; the others play by the API. */
async function seatAll({ site, device }, game, count, settings) {
  const names = range(count).map((n) => widest(n, MAX_NAME_LENGTH));
  const seats = await site.room(game, names.slice(0, -1), settings, "ar");
  const [host] = seats;
  const [tv, phone] = [await device({ ...TV, lang: "ar" }), await device(PHONE)];
  await joinAs(phone, host.code, names.at(-1));
  await tv.goto(`/tv/${host.code}`);
  await host.act({ type: "start" });
  async function check(phase) {
    for (const page of [tv, phone]) {
      await inPhase(page, phase);
      await assertSound(page);
    }
  }
  return { seats, host, phone, check };
}

browserTest("a full table of bluff fits the TV and a phone", async (world) => {
  const { seats, host, phone, check } = await seatAll(world, "bluff", BLUFF_SEATS.max);
  await check("write");
  await isLive(phone);
  const [box, lie] = [phone.locator("[name=text]"), widest(seats.length, MAX_LIE_LENGTH)];
  await box.fill(lie);
  for (const [n, seat] of seats.entries()) {
    await seat.act({ type: "lie", round: 1, text: widest(n, MAX_LIE_LENGTH) });
  }
  await shows(phone, `.roll-call .toned:nth-child(${seats.length})`);
  assert.equal(await box.inputValue(), lie, "others' moves leave a draft alone");
  await box.press("Enter");
  await check("pick");

  const { options } = await world.site.stateOf(host.code);
  const option = options.findIndex(({ text }) => text === lie);
  for (const seat of seats) await seat.act({ type: "pick", round: 1, option });
  for (const phase of ["reveal", "truth"]) {
    await host.act({ type: "skip" });
    await check(phase);
  }
  while ((await host.view()).phase !== "finished") await host.act({ type: "skip" });
  await check("finished");
});

browserTest(
  "a full table of likely, with every title tied, fits the TV and a phone",
  async (world) => {
    const rounds = QUESTIONS.max;
    const { seats, host, check } = await seatAll(world, "likely", LIKELY_SEATS.max, { rounds });
    await check("vote");
    for (let round = 1; round <= rounds; round++) {
      for (const [player, seat] of seats.entries()) await seat.act({ type: "vote", round, player });
      await host.act({ type: "skip" });
      if (round === 1) await check("reveal");
      await host.act({ type: "skip" });
    }
    await check("finished");
  },
);
