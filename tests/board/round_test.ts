import assert from "node:assert/strict";
import { Bank } from "@/lib/bank/bank.ts";
import { Picker } from "@/lib/bank/picker.ts";
import { redraw } from "@/lib/board/cards.ts";
import { balanceOf, post } from "@/lib/ledger/ledger.ts";
import { range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { category, column } from "../outside/support/world.ts";
import { openSite } from "../support/site.ts";
import { CATEGORIES, hosting, openRound, setupForm } from "./support.ts";

const alertIn = ({ text }) => text.match(/role="alert">([^<]*)/)?.[1];
const checkedIn = ({ text }) =>
  [...text.matchAll(/name="category" value="([^"]*)" checked/g)].map(([, id]) => id);
const idsOf = (cards) => cards.map(({ prompt, value, surprise }) => [prompt.id, value, surprise]);

Deno.test("a wrong line-up gets a clear message, and the form keeps what was typed", async () => {
  await using site = await openSite();
  const host = site.visitor();
  for (
    const [choices, message] of [
      [{ categories: CATEGORIES.slice(0, 5) }, /6.*8.*5|5.*6.*8/],
      [{ teams: ["Reds", "Blues", "Greens"] }, /9.*12/],
      [{ teams: ["Reds", "  "] }, /2.*18/],
      [{ teams: ["Reds", "<b>far too long a name</b>"] }, /2.*18/],
      [{ teams: ["Reds", "REDS"] }, /name/],
      [{ categories: [...CATEGORIES, "nothing"] }, /categor/],
    ]
  ) {
    const reply = await host.post("/board", setupForm(choices));
    assert.equal(reply.status, 400);
    assert.match(alertIn(reply), message);
    for (const name of choices.teams ?? ["Reds"]) {
      assert.ok(reply.text.includes(`value="${name.replaceAll("<", "&lt;")}"`), name);
    }
    assert.deepEqual(
      checkedIn(reply).sort(),
      (choices.categories ?? CATEGORIES).filter((id) => id !== "nothing").sort(),
    );
  }
});

Deno.test("the set-up page fills a choice for any number of teams, in every language", async () => {
  await using site = await openSite();
  for (const [lang, teams] of [["ar", 2], ["en", 5], ["fa", 6]]) {
    const host = site.visitor({ lang });
    const names = range(teams).map((n) => `Team ${n}`);
    const categories = checkedIn(
      await host.post(
        "/board",
        setupForm({ teams: names, categories: ["flags"], intent: "random" }),
      ),
    );
    assert.ok(categories.includes("flags"));
    const { cards } =
      (await site.stateOf((await openRound(site, host, { teams: names, categories })).code)).deck;
    assert.equal(cards.length, 18 * teams);
    assert.ok(cards.every(({ prompt }) => prompt.wordings[lang]));
  }
});

Deno.test("search folds Arabic, and a favourite and what was picked are listed first", async () => {
  await using site = await openSite();
  const host = site.visitor({ lang: "ar" });
  const shown = ({ text }) =>
    [...text.matchAll(/<li data-words="[^"]*"><label[^>]*><input[^>]*value="([^"]*)"/g)].map((
      [, id],
    ) => id);
  assert.deepEqual(shown(await host.post("/board", { query: "الانبياء" })), ["prophets"]);
  await host.post("/board", { favourite: "space" });
  assert.equal(shown(await host.get("/board"))[0], "space");
  const picked = await host.post("/board", { intent: "random" });
  assert.deepEqual(shown(picked).slice(0, 6), checkedIn(picked));
});

Deno.test("questions that a host has played do not come in their next rounds", async () => {
  await using site = await openSite();
  const host = site.visitor();
  const met = [];
  for (const _ of range(8)) {
    const round = await openRound(site, host);
    await round.revealed(6 * 4 + 1);
    met.push((await round.view()).question.prompt.text);
  }
  assert.equal(new Set(met).size, met.length);
});

Deno.test("a resent ruling, an undo and a restart never pay the host twice", async () => {
  const kv = await Deno.openKv(":memory:");
  let host, code, ruling;
  {
    await using site = await openSite({ kv });
    host = site.visitor();
    const round = await openRound(site, host);
    ruling = await round.form({ type: "award", question: await round.revealed(0), team: 0 });
    code = round.code;
    await Promise.all([host.post(`/r/${code}`, ruling), host.post(`/r/${code}`, ruling)]);
    await round.press({ type: "undo" });
    await round.press({ type: "award", question: 1, team: 1 });
    await round.win(1, null);
    await round.revealed(2);
  }
  {
    await using site = await openSite({ kv });
    const again = await site.visitor().post(`/r/${code}`, ruling, {
      cookie: `lamma_guest=${host.secret}`,
    });
    assert.equal(again.status, 303);
    const view = await site.seat(code, host.secret).view();
    assert.deepEqual([view.phase, view.teams.map(({ score }) => score)], ["reveal", [0, 100]]);
    assert.equal(await balanceOf(kv, host.playerId, "shop"), 1);
  }
  kv.close();
});

Deno.test("a card that paid one host does not pay the next after a restart", async () => {
  using kv = await Deno.openKv(":memory:");
  let host, heir;
  {
    await using site = await openSite({ kv });
    host = site.visitor();
    const round = await openRound(site, host);
    heir = await site.join(round.code, "Amal");
    await round.win(0, 0);
    await round.press({ type: "hand_over", seat: 1 });
  }
  await using site = await openSite({ kv });
  assert.equal((await site.seat(heir.code, heir.token).view()).you.isHost, true);
  assert.equal(await balanceOf(kv, host.playerId, "shop"), 1);
  assert.equal(await balanceOf(kv, heir.playerId, "shop"), 0);
});

Deno.test("the round after a linked one has new questions, and its lobby hides the link", async () => {
  await using site = await openSite();
  const host = site.visitor();
  const { location: link } = await host.post(`/r/${(await openRound(site, host)).code}/link`);
  const round = hosting(site, host, await host.post(link));
  await round.revealed(0);
  const played = (await site.stateOf(round.code)).deck.cards[0].prompt.id;
  await round.press({ type: "switch", game: "board", abandon: true });
  assert.ok(!(await site.visitor().get(`/tv/${round.code}`)).text.includes(link.split("/")[3]));
  await round.press({ type: "start" });
  assert.notEqual((await site.stateOf(round.code)).deck.cards[0].prompt.id, played);
});

Deno.test("a move out of turn brings the board back with a message", async () => {
  await using site = await openSite();
  const round = await openRound(site, site.visitor());
  await round.press({ type: "open", card: 0 });
  const reply = await round.press({ type: "help", question: 1, team: 1, help: "call" });
  assert.equal(reply.status, 409);
  assert.match(alertIn(reply), /turn/);
  assert.match(reply.text, /data-phase="question"/);
});

Deno.test("a round link deals the same round to anyone, whatever they have seen", async () => {
  await using site = await openSite();
  const [host, friend] = [site.visitor(), site.visitor({ lang: "fa" })];
  const round = await openRound(site, host, { mode: "surprises" });
  await round.win(0, 0);
  assert.equal((await friend.post(`/r/${round.code}/link`)).status, 403);
  const { location: link } = await host.post(`/r/${round.code}/link`);
  const { deck } = await site.stateOf(round.code);
  assert.ok(!(await friend.get(link)).text.includes(deck.cards[1].prompt.wordings.fa.text));

  for (const visitor of [friend, host]) {
    const copy = (await site.stateOf(hosting(site, visitor, await visitor.post(link)).code)).deck;
    assert.deepEqual([idsOf(copy.cards), idsOf(copy.extras), copy.teamNames], [
      idsOf(deck.cards),
      idsOf(deck.extras),
      deck.teamNames,
    ]);
  }
  for (const damaged of [link.slice(0, -1), `${link.slice(0, -2)}~~`, "/board/link/AAAAAAAAAAAA"]) {
    const reply = await host.get(damaged);
    assert.equal(reply.status, 404);
    assert.match(alertIn(reply), /link/);
  }
});

Deno.test("a stand-in in a linked round is never the question of a later card", async () => {
  using kv = await Deno.openKv(":memory:");
  const bank = new Bank({ categories: [category("a")], read: () => column("a") }, kv);
  const drawing = { picker: new Picker(seededRandom(1), () => 0), lang: "ar" } as const;
  const ids = ["gone", "a-0", "a-1", "a-2", "a-3", "a-4"];
  const cards = await redraw(drawing, bank, ids.map((id) => ({ category: "a", id, value: 200 })));
  assert.deepEqual(cards.map(({ prompt }) => prompt.id), ids.with(0, "a-5"));
});

Deno.test("a lone host's next round is in the same room, where the TV is", async () => {
  await using site = await openSite();
  const host = site.visitor();
  const round = await openRound(site, host);
  await round.win(0, 0);
  await round.press({ type: "finish" });
  const [, path] = (await host.get(`/r/${round.code}`)).text.match(/href="([^"]*)">New round/);
  await host.post(path.replaceAll("&amp;", "&"), setupForm());
  assert.match((await site.visitor().get(`/tv/${round.code}`)).text, /data-phase="board"/);
});

Deno.test("the TV says which help was played, and marks a blocked team", async () => {
  await using site = await openSite();
  const host = site.visitor();
  await post(site.services, { player: host.playerId, account: "shop", amount: 30, event: "gift" });
  await host.post("/shop", { help: "block", copy: 1 });
  const round = await openRound(site, host, { help: "block" });
  const tv = async () => (await site.visitor().get(`/tv/${round.code}`)).text;
  await round.press({ type: "open", card: 0 });
  assert.doesNotMatch(await tv(), /alt="Blocked/);
  await round.press({ type: "help", question: 1, team: 0, help: "block" });
  assert.match(await tv(), /Reds.: .Block.*Blues.*alt="Blocked/);
});

Deno.test("a finished round is in its host's history, and has a results page", async () => {
  await using site = await openSite();
  const host = site.visitor();
  const round = await openRound(site, host, { teams: ["<i>Reds", "Blues"] });
  await round.win(5, 0);
  await round.press({ type: "finish" });
  const [results] = (await host.get("/board/history")).text.match(/\/board\/results\/[\w-]+/g);
  assert.match((await site.visitor().get(results)).text, /Victory for .&lt;i>Reds.*600/);
  assert.doesNotMatch((await site.visitor().get("/board/history")).text, /results\//);
});

Deno.test("only the actor's QR code opens a charade", async () => {
  await using site = await openSite();
  const round = await openRound(site, site.visitor(), {
    categories: ["charades", ...CATEGORIES.slice(1)],
  });
  await round.press({ type: "open", card: 5 });
  const { answer } = (await site.stateOf(round.code)).deck.cards[5].prompt.wordings.en;
  const actor = site.visitor();
  const tv = (await actor.get(`/tv/${round.code}`)).text;
  const path = decodeURIComponent(tv.match(/\/qr\?to=([^"]*)/)[1]);
  assert.ok(!tv.includes(answer));
  assert.ok((await actor.get(path)).text.includes(answer));
  assert.ok(!(await actor.get(`${path}x`)).text.includes(answer));
});

Deno.test("the series preset deals 200, 400 and 600 twice from each title", async () => {
  await using site = await openSite();
  const host = site.visitor();
  const round = hosting(
    site,
    host,
    await host.post("/board?preset=series", setupForm({ categories: ["marvel"], seconds: 0 })),
  );
  assert.deepEqual((await round.view()).cards.map(({ value }) => value), [
    200,
    200,
    400,
    400,
    600,
    600,
  ]);
});
