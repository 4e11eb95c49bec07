// Real server processes on a real file. They run the built app, so build it first.
import assert from "node:assert/strict";
import { range } from "@/lib/platform/list.ts";
import { startLamma } from "@/tools/bench/child.ts";
import {
  actionButton,
  HOST,
  inPhase,
  isLive,
  joinAs,
  openDevice,
  PHONE,
  withBrowser,
} from "../support/browser.ts";
import {
  act,
  answerOf,
  call,
  dataFolder,
  listen,
  lobbyOf,
  portOf,
  view,
} from "../support/processes.ts";

withBrowser(
  "a server killed mid-question comes back with every acknowledged answer",
  async (browser) => {
    using folder = dataFolder();
    await using first = await startLamma(folder.path);
    const seats = await lobbyOf([first], 40);
    const [host, ...guests] = seats;
    const faults = [];
    const phone = await openDevice(browser, `http://${HOST}:${portOf(first)}`, faults, PHONE);
    await joinAs(phone, host.code, "Sara");
    await isLive(phone);
    await phone.evaluate(() => document.body.id = "never-reloaded");
    await act(first, host, { id: "start", type: "start" });
    await actionButton(phone, { type: "answer", round: 1, option: 3 }).click();
    await phone.locator(".option.is-chosen").waitFor();

    // The kill lands on the tenth acknowledgement, while later answers are still on their way.
    // The host never answers, so only the deadline can end the question.
    const acknowledged = new Map();
    await Promise.allSettled(
      range(4).map(async (lane) => {
        for (const [n, seat] of guests.entries()) {
          if (n % 4 !== lane) continue;
          const { me } = await act(first, seat, answerOf(n));
          if (acknowledged.set(seat, me.choice).size === 10) await first.kill();
        }
      }),
    );
    assert.ok(acknowledged.size >= 10 && acknowledged.size < guests.length);
    await phone.locator(".toast .problem").waitFor();

    const reconnected = phone.waitForEvent(
      "websocket",
      (socket) => socket.waitForEvent("framereceived").then(() => true, () => false),
    );
    await using second = await startLamma(folder.path, portOf(first));
    await inPhase(phone, "reveal");
    assert.equal(await phone.locator("#never-reloaded .option.tone-3.is-chosen").count(), 1);

    const views = await Promise.all(guests.map((seat) => view(second, seat)));
    for (const [seat, choice] of acknowledged) {
      const n = guests.indexOf(seat);
      const { me, correct } = views[n];
      assert.deepEqual([choice, me.choice, me.score >= 100], [n % 4, n % 4, choice === correct]);
    }
    const stored = views.filter(({ me }) => me.choice !== undefined).length;
    assert.equal(views[0].spread.reduce((sum, count) => sum + count), stored + 1);
    await reconnected;
    assert.deepEqual(faults, []);
  },
);

Deno.test("two server processes on one file serve one room", async () => {
  using folder = dataFolder();
  await using left = await startLamma(folder.path);
  await using right = await startLamma(folder.path);
  const servers = [left, right];
  const seats = await lobbyOf(servers, 40);
  const [host] = seats;
  const twins = await Promise.all(
    servers.map((server) => call(server, `/${host.code}/seats`, { body: { name: "Twin" } })),
  );
  assert.deepEqual(twins.map(({ error }) => error).sort(), ["name_taken", undefined]);
  seats.push({ code: host.code, ...twins.find(({ token }) => token) });

  await using onLeft = await listen(left, seats[1]);
  await using onRight = await listen(right, seats[2]);
  const { question } = await act(left, host, { id: "start", type: "start" });
  assert.deepEqual((await onRight.next(({ phase }) => phase === "question")).question, question);

  // Every answer goes to both processes at once, as a phone that retries would send it.
  const replies = await Promise.all(
    seats.flatMap((seat, n) => servers.map((server) => act(server, seat, answerOf(n)))),
  );
  assert.deepEqual(replies.filter(({ error }) => error), []);
  const reveals = await Promise.all(
    [onLeft, onRight].map((live) => live.next(({ phase }) => phase === "reveal")),
  );
  assert.deepEqual(reveals.map(({ spread }) => spread), [[11, 10, 10, 10], [11, 10, 10, 10]]);
  assert.deepEqual(reveals[0].top, reveals[1].top);

  // Both hold a timer for the reveal's end, yet the quiz moves on by one question.
  for (const live of [onLeft, onRight]) {
    const { phase, round } = await live.next(({ round }) => round > 1);
    assert.deepEqual([phase, round], ["question", 2]);
  }
  await left.kill();
  const scores = await Promise.all(seats.map(async (seat) => (await view(right, seat)).you.score));
  scores.forEach((score, n) =>
    assert.ok(n % 4 === reveals[0].correct ? score >= 100 && score <= 150 : score === 0)
  );
});
