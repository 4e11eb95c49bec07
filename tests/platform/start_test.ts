import assert from "node:assert/strict";
import { ensureFormat, storedFormat } from "@/lib/platform/format.ts";
import { parseSettings, StartError } from "@/lib/platform/settings.ts";

Deno.test("a bad setting names itself", () => {
  const bad = {
    PORT: "80000",
    HOST: "no such host",
    LAMMA_KV_URL: "ftp://x",
    LAMMA_OFFLINE: "yes",
    LAMMA_TRUSTED_PROXIES: "proxy",
  };
  for (const [name, value] of Object.entries(bad)) {
    assert.throws(
      () => parseSettings({ [name]: value }),
      (error) => error instanceof StartError && error.message.startsWith(name),
    );
  }
  assert.equal(parseSettings({ PORT: "" }).PORT, 8000);
});

Deno.test("a bad setting stops the server's start", async () => {
  const { code, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "tools/serve.ts"],
    env: { PORT: "eighty", HOST: "127.0.0.1" },
  }).output();
  assert.equal(code, 1);
  assert.match(new TextDecoder().decode(stderr), /cannot start\.\nPORT must be/);
});

Deno.test("a store is stamped, upgraded once, and refused when it is newer", async () => {
  using kv = await Deno.openKv(":memory:");
  const ran = [];
  const migrations = [2, 3].map((format) => () => Promise.resolve(void ran.push(format)));
  await ensureFormat(kv, []);
  await ensureFormat(kv, migrations);
  await ensureFormat(kv, migrations);
  assert.deepEqual([ran, await storedFormat(kv)], [[2, 3], 3]);
  await assert.rejects(ensureFormat(kv, []), StartError);
});
