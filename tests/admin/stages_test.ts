import assert from "node:assert/strict";
import { APPROVED_TOTAL, stageTable, totalOf } from "@/lib/adventure/stage_table.ts";
import { STAGES } from "@/lib/adventure/stages.ts";
import { attemptOf, smallLibrary } from "../solo/support.ts";
import { openSite } from "../support/site.ts";
import { rowOf, save, withRole } from "./people.ts";

Deno.test("the stage table needs a reason to leave its total, and two editors lose nothing", async () => {
  await using site = await openSite();
  const { kv } = site.services;
  const [one, two] = [await withRole(site, "stage_manager"), await withRole(site, "owner")];
  assert.equal(totalOf(STAGES), APPROVED_TOTAL);
  assert.match(
    (await save(one, rowOf(1, { questions: 7 }))).text,
    /8582, not the approved.*value="7"/s,
  );
  assert.match(
    (await save(one, rowOf(2, { hearts: "x" }))).text,
    /Stage 2 needs.*aria-invalid[^>]*value="x"/s,
  );
  await Promise.all([
    save(one, { ...rowOf(1, { questions: 6 }), ...rowOf(2, { questions: 4 }), ...rowOf(3) }),
    save(two, { ...rowOf(1), ...rowOf(2), ...rowOf(3, { hearts: 4 }) }),
  ]);
  const clash = await save(two, { ...rowOf(1, { questions: 9 }), reason: "Longer" });
  assert.match(clash.text, /changed stage 1.*value="9".*saved: 6 questions.*value="Longer"/s);
  const { rows, version, reason } = await stageTable(kv);
  assert.deepEqual([rows[0].questions, rows[1].questions, rows[2].hearts, reason], [6, 4, 4, ""]);
  await save(two, { ...rowOf(4, { questions: 9 }), reason: "Longer" });
  assert.match((await one.get("/admin/stages")).text, /8584.*recorded reason.*Longer/s);
  assert.equal((await one.post("/admin/stages", { act: "restore", version })).status, 409);
  await one.post("/admin/stages", { act: "restore", version: (await stageTable(kv)).version });
  assert.deepEqual((await stageTable(kv)).rows, STAGES);
});

Deno.test("another process plays new attempts by an edit, and one in progress as it began", async () => {
  using kv = await Deno.openKv(":memory:");
  await using site = await openSite({ kv });
  await using other = await openSite({ kv, library: smallLibrary() });
  const manager = await withRole(site, "stage_manager");
  const path = "/adventure/stage/1";
  async function finish(player) {
    const levels = [];
    for (;;) {
      await player.get(path);
      const { id, turn, step, isOver, earned } = await attemptOf(
        other.services,
        player.playerId,
        "stage-1",
      );
      if (isOver) return { levels, hearts: earned.hearts / 2 };
      if (step.phase === "question") levels.push(step.open.prompt.id.split("-")[0]);
      const move = step.phase === "question"
        ? { type: "answer", option: step.open.order.indexOf(0) }
        : { type: "next" };
      assert.equal((await player.post(path, { ...move, attempt: id, turn })).status, 303);
    }
  }
  const [early, late] = [other.visitor(), other.visitor()];
  await early.post(path, { type: "start" });
  await save(manager, {
    ...rowOf(1, { questions: 2, difficulty: "hard", hearts: 7 }),
    reason: "Trial",
  });
  await late.post(path, { type: "start" });
  assert.deepEqual(await finish(early), { levels: Array(5).fill("very_easy"), hearts: 1.5 });
  assert.deepEqual(await finish(late), { levels: ["hard", "hard"], hearts: 7 });
});
