import assert from "node:assert/strict";
import * as fc from "fast-check";
import { joinByCode, MOST_IN_CIRCLE, shownCode } from "@/lib/mind/code.ts";
import { DOTS } from "@/lib/mind/dots/progress.ts";
import { MIND_GAMES } from "@/lib/mind/games.ts";
import { withSession } from "@/lib/mind/merging.ts";
import { MIND_KINDS, MOST_PROGRESS_CHARS, progressOf } from "@/lib/mind/saved.ts";
import { PROGRESS_SCHEMAS } from "@/lib/mind/schemas.ts";
import { range } from "@/lib/platform/list.ts";
import { openTestServices } from "../support/site.ts";
import { PROGRESS } from "./arbitraries.ts";

const QUICK = { seed: 9, numRuns: 40 };

async function save(services, player, game, progress) {
  const commit = services.kv.atomic();
  const refusal = await MIND_KINDS.mind({ services, player }, { game: game.id, progress }, commit);
  assert.equal(refusal, undefined);
  assert.ok((await commit.commit()).ok);
}

for (const game of MIND_GAMES) {
  Deno.test(`${game.id}: merging is order-free, repeatable, bounded and stays possible`, async () => {
    const { id, empty, merge } = game;
    const [copy, schema] = [PROGRESS[id], PROGRESS_SCHEMAS[id]];
    assert.ok(copy && schema, "every game needs an arbitrary and a schema");
    assert.deepEqual(schema.parse(empty), empty);
    assert.equal(game.best(empty), null);
    await fc.assert(
      fc.property(copy, copy, copy, (a, b, c) => {
        const all = merge(merge(a, b), c);
        assert.deepEqual(merge(a, b), merge(b, a));
        assert.deepEqual(merge(a, merge(b, c)), all);
        for (const again of [a, b, c, all, empty]) assert.deepEqual(merge(all, again), all);
        assert.deepEqual(schema.parse(JSON.parse(JSON.stringify(all))), all);
        assert.ok(JSON.stringify(all).length <= MOST_PROGRESS_CHARS);
      }),
      QUICK,
    );
  });
}

Deno.test("saves and codes, in any order and repeated, leave three players with one progress", async () => {
  await using services = await openTestServices();
  const copies = fc.tuple(...MIND_GAMES.map(({ id }) => PROGRESS[id]));
  const steps = [
    ...range(3).map((who) => ({ who })),
    ...[[0, 1], [1, 0], [2, 1]].map(([who, whose]) => ({ who, whose })),
  ];
  const order = fc.shuffledSubarray([...steps, ...steps], { minLength: steps.length * 2 });
  let run = 0;
  await fc.assert(
    fc.asyncProperty(fc.tuple(copies, copies, copies), order, async (held, shuffled) => {
      const players = range(3).map(() => `player${run++}`);
      const codes = await Promise.all(players.map((player) => shownCode(services, player)));
      for (const { who, whose } of shuffled) {
        if (whose === undefined) {
          for (const [n, game] of MIND_GAMES.entries()) {
            await save(services, players[who], game, held[who][n]);
          }
        } else assert.equal(await joinByCode(services, players[who], codes[whose].code), null);
      }
      for (const player of players) {
        for (const [n, game] of MIND_GAMES.entries()) {
          const expected = held.map((own) => own[n]).reduce((a, b) => game.merge(a, b));
          assert.deepEqual(await progressOf(services.kv, player, game), expected);
        }
        assert.deepEqual(await shownCode(services, player), await shownCode(services, players[0]));
      }
    }),
    { ...QUICK, numRuns: 8 },
  );
});

Deno.test("a code entered on ever more devices drops the oldest, and keeps their progress", async () => {
  await using services = await openTestServices();
  const { code } = await shownCode(services, "first");
  await save(services, "device0", DOTS, { ...DOTS.empty, points: [300, 200] });
  for (const n of range(MOST_IN_CIRCLE + 3)) await joinByCode(services, `device${n}`, code);
  assert.deepEqual(await shownCode(services, "first"), { code, others: MOST_IN_CIRCLE - 1 });
  assert.equal((await shownCode(services, "device0")).others, 0);
  assert.deepEqual((await progressOf(services.kv, "first", DOTS)).points, [300, 200]);
});

Deno.test("a session on a device whose clock is behind still comes last", () => {
  assert.deepEqual(withSession([[5000, 7]], 1000, 4), [[5000, 7], [5001, 4]]);
});
