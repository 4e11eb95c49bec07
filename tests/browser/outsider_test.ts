import assert from "node:assert/strict";
import {
  actionButton,
  assertSound,
  browserTest,
  codeOf,
  hasScript,
  inPhase,
  isLive,
  PHONE,
  TV,
} from "../support/browser.ts";

const NAMES = ["Amal", "<b>Sami</b>", "ليلى"];

/** Opens a room on the host's phone, with the TV following it. */
async function openRoom({ site, device }, phoneOptions) {
  const [phone, tv] = [await device({ ...PHONE, ...phoneOptions }), await device(TV)];
  await phone.goto("/play/outsider");
  await phone.locator("[name=name]").fill("Amal");
  await phone.locator("form .primary").click();
  await phone.locator(".room").waitFor();
  const guest = (await phone.context().cookies()).find(({ name }) => name === "lamma_guest");
  const host = site.seat(codeOf(phone), guest.value);
  await tv.goto(`/tv/${host.code}`);
  if (hasScript(phone)) await isLive(phone);
  return { host, phone, tv };
}

async function typeNames(phone) {
  const [box, start] = [phone.locator("textarea"), phone.locator(".names button")];
  assert.equal(await box.inputValue(), "Amal\n");
  await box.fill("Amal\nSami\namal");
  await start.click();
  await phone.getByText("different names").waitFor();
  assert.equal(await box.inputValue(), "Amal\nSami\namal");
  await box.fill(NAMES.join("\n"));
  await start.click();
}

/** Passes the phone round, and gives what each person saw. */
function passCards(phone, round) {
  return Array.fromAsync(NAMES, async (name, holder) => {
    const look = actionButton(phone, { type: "look", round, holder });
    await look.waitFor();
    assert.equal(await phone.locator(".pass-to bdi").innerText(), name);
    assert.equal(await phone.locator(".secret").count(), 0);
    await look.click();
    const seen = await phone.locator(".secret").innerText();
    await actionButton(phone, { type: "ready", round, holder }).click();
    return seen;
  });
}

for (const javaScriptEnabled of [true, false]) {
  const name = `three people play the outsider on one phone, script ${
    javaScriptEnabled ? "on" : "off"
  }`;
  browserTest(name, async (world) => {
    const { host, phone, tv } = await openRoom(world, { javaScriptEnabled });
    const tap = (action) => actionButton(phone, action).click();
    await phone.getByRole("button", { name: "Share one" }).click();
    await phone.getByRole("button", { name: "Share one", pressed: true }).waitFor();
    await tap({ type: "start" });
    await typeNames(phone);

    for (const round of [1, 2, 3]) {
      const seen = await passCards(phone, round);
      const out = seen.indexOf("You are the outsider");
      const [word, same] = seen.toSpliced(out, 1);
      assert.equal(word, same);
      await inPhase(tv, "questions");
      assert.equal(await tv.getByText(word, { exact: true }).count(), 0);
      await tap({ type: "skip", phase: "questions" });
      for (const holder of NAMES.keys()) {
        const suspect = holder === out ? (out + 1) % NAMES.length : out;
        await tap({ type: "vote", round, suspect, holder });
      }
      await phone.getByRole("button", { name: word, exact: true }).click();
      await inPhase(tv, "reveal");
      assert.equal(await tv.locator(".culprits bdi").innerText(), NAMES[out]);
      if (round === 1 && javaScriptEnabled) await Promise.all([tv, phone].map(assertSound));
      await tap({ type: "skip", phase: "reveal" });
    }

    await inPhase(tv, "finished");
    assert.deepEqual(await tv.locator(".podium-step").allInnerTexts(), ["3", "3", "3"]);
    const { night } = await host.view();
    assert.deepEqual(night.top.map(({ name, medals }) => [name, medals]), [["Amal", [1, 0, 0]]]);
  });
}
