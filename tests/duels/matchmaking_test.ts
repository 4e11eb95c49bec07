import assert from "node:assert/strict";
import { hallOf } from "@/lib/duels/hall.ts";
import { findRival } from "@/lib/duels/matchmaking.ts";
import { mergeSearches } from "@/lib/duels/merge.ts";
import { SEARCH_MS } from "@/lib/duels/numbers.ts";
import { makeMove } from "@/lib/duels/play.ts";
import { startCasual } from "@/lib/duels/start.ts";
import { keys, loadMatch, walletOf } from "@/lib/duels/store.ts";
import { MINUTE } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { earn } from "../ranking/support.ts";
import { openTestServices } from "../support/site.ts";
import { ask, duelOf, entrant, pair, play, seek, smallLibrary } from "./support.ts";

const open = () => openTestServices({ library: smallLibrary() });

/** The same store under another identity, so that it shares no line in memory, as another process. */
const apart = (kv) => new Proxy(kv, { get: (target, name) => target[name].bind(target) });

Deno.test("200 players who ask at once, on two servers, are each paired exactly once", async () => {
  await using services = await open();
  const servers = [services, { ...services, kv: apart(services.kv) }];
  const entrants = await Promise.all(range(200).map((n) => entrant(services, `p${n}`)));
  const ids = await Promise.all(entrants.map((one, n) => findRival(servers[n % 2], one)));
  const duels = await Promise.all([...new Set(ids)].map((id) => duelOf(services, id)));
  assert.equal(duels.length, 100);
  assert.deepEqual(
    duels.flatMap(({ seats }) => seats.map(({ player }) => player)).sort(),
    entrants.map(({ player }) => player).sort(),
  );
  for (const [n, { player }] of entrants.entries()) {
    assert.deepEqual((await walletOf(services.kv, player)).open, [ids[n]]);
  }
});

Deno.test("rivals share a language and are near in cups, and nobody meets themselves", async () => {
  await using services = await open();
  await earn(services, "star", { cups: 900 });
  const [star, ava] = [await seek(services, "star"), await seek(services, "ava")];
  assert.equal(new Set([star, ava, await seek(services, "omar", "ar")]).size, 3);
  assert.equal(await seek(services, "ava"), ava);
  assert.equal((await hallOf(services, "ava")).energy.amount, 4);
  assert.equal(await seek(services, "bob"), ava);
  services.clock.jump(20 * MINUTE);
  assert.equal(await seek(services, "eve"), star);
});

for (const answered of [0, 2, 3]) {
  Deno.test(`two waiting searches merge, and keep the newer one's ${answered} answers`, async () => {
    await using services = await open();
    await earn(services, "star", { cups: 900 });
    const id = await seek(services, "star");
    await play(services, id, [], 3);
    const own = await seek(services, "ava");
    await play(services, own, ["ava"], answered);
    const begun = await loadMatch(services.kv, own);
    services.clock.jump(5 * MINUTE);
    await mergeSearches(services);
    assert.equal((await duelOf(services, id)).seats.length, 1);

    services.clock.jump(15 * MINUTE);
    await Promise.all([mergeSearches(services), mergeSearches(services)]);
    const { yourTurn, waiting, finished, energy } = await hallOf(services, "ava");
    assert.deepEqual([yourTurn.map(({ id }) => id), waiting, finished], [[id], [], []]);
    assert.equal(energy.amount, 4);
    for (const prefix of [keys.queue("fa"), keys.duel(own)]) {
      assert.deepEqual(await Array.fromAsync(services.kv.list({ prefix })), []);
    }

    await play(services, id, [], 3);
    await makeMove(services, id, "ava", { type: "next", turn: 2 });
    assert.equal((await duelOf(services, id)).turn, answered === 3 ? 0 : 1);
    const { seats, ending } = await play(services, id, []);
    const { cards } = await loadMatch(services.kv, id);
    assert.deepEqual(cards.slice(3, 3 + begun.cards.length), begun.cards);
    assert.equal(seats[1].answers.filter(({ isRight }) => isRight).length, answered);
    assert.equal(ending.winner, answered > 0 ? 1 : null);
  });
}

Deno.test("a search is not merged while its question is open", async () => {
  await using services = await open();
  await earn(services, "star", { cups: 900 });
  const id = await seek(services, "star");
  services.clock.jump(MINUTE);
  const own = await seek(services, "ava");
  services.clock.jump(20 * MINUTE);
  await ask(services, own);
  await mergeSearches(services);
  assert.equal((await duelOf(services, id)).seats.length, 1);
  services.clock.jump(MINUTE);
  await mergeSearches(services);
  assert.deepEqual((await duelOf(services, id)).carried.answers, [{
    option: null,
    isRight: false,
  }]);
});

Deno.test("a search that has run out is passed over, and a cancelled one gives its energy back", async () => {
  await using services = await open();
  const stale = await seek(services, "ava");
  services.clock.jump(SEARCH_MS + 1);
  const id = await seek(services, "bob");
  assert.notEqual(id, stale);
  await makeMove(services, id, "bob", { type: "resign" });
  assert.equal((await hallOf(services, "bob")).energy.amount, 5);
  assert.notEqual(await seek(services, "eve"), id);
});

Deno.test("a sixth ranked duel waits for energy, and an eleventh open duel is refused", async () => {
  await using services = await open();
  for (const n of range(5)) await pair(services, "ranked", ["ava", `p${n}`]);
  const { code, params } = await seek(services, "ava");
  assert.deepEqual([code, params], ["no_energy", { count: 30 }]);
  const ava = await entrant(services, "ava");
  const outcomes = await Promise.all(range(7).map(() => startCasual(services, ava, "bot")));
  assert.deepEqual(outcomes.flatMap(({ code }) => code ?? []), [
    "too_many_duels",
    "too_many_duels",
  ]);
});
