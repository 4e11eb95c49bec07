import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { kvFileOf, openKv } from "@/lib/platform/kv.ts";
import { parseSettings } from "@/lib/platform/settings.ts";

Deno.test("a write waits while another process holds the store's file", async (t) => {
  const settings = parseSettings({ LAMMA_DATA: await Deno.makeTempDir() });
  try {
    using kv = await openKv(settings);
    using other = new DatabaseSync(kvFileOf(settings));
    const writes = {
      commit: () => kv.atomic().check({ key: ["a"], versionstamp: null }).set(["a"], 1).commit(),
      sum: () => kv.atomic().check({ key: ["b"], versionstamp: null }).sum(["n"], 1n).commit(),
    };
    for (const [name, write] of Object.entries(writes)) {
      await t.step(name, async () => {
        other.exec("BEGIN IMMEDIATE");
        const writing = write();
        // Calls are served in order, so the write has been refused once by now.
        await Promise.race([writing, kv.get(["a"]).then(() => kv.get(["a"]))]);
        other.exec("COMMIT");
        assert.equal((await writing).ok, true);
      });
    }
    const values = (await kv.getMany([["a"], ["n"]])).map(({ value }) => value);
    assert.deepEqual(values, [1, new Deno.KvU64(1n)]);
  } finally {
    await Deno.remove(settings.LAMMA_DATA, { recursive: true });
  }
});
