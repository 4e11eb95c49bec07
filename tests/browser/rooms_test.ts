import assert from "node:assert/strict";
import { range } from "@/lib/platform/list.ts";
import { HEARTBEAT_MS } from "@/lib/rooms/protocol.ts";
import {
  actionButton,
  assertSound,
  browserTest,
  inPhase,
  isLive,
  joinAs,
  PHONE,
} from "../support/browser.ts";

browserTest(
  "a phone five minutes off counts down right, and a reload keeps its answer",
  async ({ site, device }) => {
    const [host] = await site.room("quiz", ["Host"]);
    const phone = await device(PHONE);
    await phone.clock.setSystemTime(site.clock.now() + 5 * 60_000);
    await joinAs(phone, host.code, "Amal");
    await assertSound(phone);
    await host.act({ type: "start" });
    const shown = async () => Number(await phone.locator(".timer").innerText());
    await phone.locator(".timer").getByText(/^1\d$/).waitFor();

    await actionButton(phone, { type: "answer" }).nth(2).click();
    await phone.locator(".option.is-chosen:not([aria-busy])").waitFor();
    site.clock.advance(5000);
    await phone.reload();
    assert.equal(
      await phone.locator(".option").nth(2).evaluate((option) => option.matches(".is-chosen")),
      true,
    );
    assert.ok(await shown() <= 15);
  },
);

browserTest(
  "a socket that goes dead without closing is replaced at the next heartbeat",
  async ({ site, device }) => {
    const [host] = await site.room("quiz", ["Host"]);
    const phone = await device(PHONE);
    const sockets = [];
    await phone.clock.install();
    await phone.routeWebSocket(/live/, (socket) => {
      const line = { dead: false, heard: Promise.withResolvers() };
      sockets.push(line);
      const server = new WebSocket(
        socket.url().replace("lamma.test", "127.0.0.1").replace("as=me", `token=${secret}`),
      );
      server.onmessage = ({ data }) => {
        if (!line.dead) socket.send(data);
        line.heard.resolve();
      };
      socket.onMessage((message) => line.dead || server.send(message));
    });
    await phone.goto("/");
    const secret =
      (await phone.context().cookies()).find(({ name }) => name === "lamma_guest").value;
    await joinAs(phone, host.code, "Amal");
    await isLive(phone);
    await site.join(host.code, "Badr");
    await phone.getByText("Badr").waitFor();
    await sockets[0].heard.promise;

    sockets[0].dead = true;
    await host.act({ type: "start" });
    await phone.clock.runFor(HEARTBEAT_MS + 6000);
    await inPhase(phone, "question");
    assert.ok(sockets.length > 1);
  },
);

browserTest(
  "a new phone gets its seat when the host allows it, and the host's menu works",
  async ({ site, device }) => {
    const [host, phone] = [await device(PHONE), await device(PHONE)];
    await host.goto("/play/quiz");
    await host.locator("[name=name]").fill("Host");
    await host.locator("form .primary").click();
    await isLive(host);
    const code = await host.locator(".invite .code").innerText();
    await site.join(code, "Amal");

    await phone.goto("/");
    await phone.locator("#code").fill(code.toLowerCase());
    await phone.keyboard.press("Enter");
    await phone.locator("[name=name]").fill("amal");
    await phone.keyboard.press("Enter");
    await phone.locator("[name=takeover]").click();
    await actionButton(host, { type: "answer_claim", seat: 1, approve: true }).click();
    await inPhase(phone, "lobby");

    await host.locator(".room-bar [data-menu]").click();
    await assertSound(host);
    await actionButton(host, { type: "remove", seat: 1 }).click();
    await phone.locator("[name=name]").waitFor();
  },
);

browserTest(
  "a room keeps the screen awake where the browser allows it",
  async ({ site, device }) => {
    const [host] = await site.room("quiz", ["Host"]);
    const tv = await device();
    await tv.addInitScript(() => {
      Object.defineProperty(navigator, "wakeLock", {
        value: { request: () => Promise.resolve(globalThis.awake = true) },
      });
    });
    await tv.goto(`/tv/${host.code}`);
    assert.ok(await (await tv.waitForFunction(() => globalThis.awake)).jsonValue());
  },
);

browserTest("a host reaches an unlisted player by name, and leaves", async ({ site, device }) => {
  const [opener, early] = await site.room("board", ["Opener", "Early"]);
  const phone = await device(PHONE);
  await joinAs(phone, opener.code, "Amal");
  await opener.act({ type: "hand_over", seat: 2 });
  await Promise.all(range(30).map((n) => site.join(opener.code, `Guest ${n}`)));
  await actionButton(phone, { type: "start" }).click();
  await inPhase(phone, "board");
  await phone.goto(`/r/${opener.code}?menu=1`);
  await isLive(phone);
  await phone.locator("#by-name [name=text]").fill("early");
  await assertSound(phone);
  await phone.locator("#by-name").getByText("Remove").click();
  await phone.getByText("Players (32)").waitFor();
  assert.equal((await early.view()).error, "bad_token");

  await phone.locator("summary", { hasText: "Leave the room" }).click();
  await actionButton(phone, { type: "leave" }).click();
  await phone.waitForURL((url) => url.pathname === "/");
});
