import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { auditPage } from "@/lib/audit/search.ts";
import { backUp } from "@/lib/backup/backup.ts";
import { checkBackup, restore } from "@/lib/backup/restore.ts";
import { balanceOf, entriesOf, post } from "@/lib/ledger/ledger.ts";
import { FORMAT_KEY, RESTORING_KEY } from "@/lib/platform/format.ts";
import { range } from "@/lib/platform/list.ts";
import { StartError } from "@/lib/platform/settings.ts";
import { placeOf } from "@/lib/ranking/counts.ts";
import { refreshRankings } from "@/lib/ranking/member.ts";
import { keys as ranking } from "@/lib/ranking/store.ts";
import { keys as staff } from "@/lib/staff/store.ts";
import { member } from "../accounts/support.ts";
import { dataFolder } from "../support/processes.ts";
import { openSite, openTestServices } from "../support/site.ts";

const contents = (kv) => Array.fromAsync(kv.list({ prefix: [] }), ({ key, value }) => [key, value]);

async function saved(folder, chunks) {
  const path = join(folder.path, "saved.backup");
  await Deno.writeFile(path, ReadableStream.from(chunks));
  return path;
}

async function task(data, ...args) {
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "tools/backup.ts", ...args],
    env: { LAMMA_DATA: data, LAMMA_KV_URL: "" },
  }).output();
  return { code, said: new TextDecoder().decode(new Uint8Array([...stdout, ...stderr])) };
}

Deno.test("every kind of key and value comes back as it was", async () => {
  using folder = dataFolder();
  using kv = await Deno.openKv(":memory:");
  using fresh = await Deno.openKv(":memory:");
  const anything = fc.anything({
    withBigInt: true,
    withMap: true,
    withSet: true,
    withTypedArray: true,
  });
  const values = [
    ...await fc.sample(anything, { seed: 3, numRuns: 300 }),
    ...range(30).map((n) => new Uint8Array(65_000).fill(n)),
    new Deno.KvU64(2n ** 64n - 1n),
    JSON.parse('{"__proto__": "لمّة"}'),
  ];
  await kv.set(FORMAT_KEY, 1);
  for (const [n, value] of values.entries()) await kv.set(["value", n], value);
  for (const n of range(1100)) await kv.set(["long", "record", "ك".repeat(200), n], n);
  await kv.set(["parts", -0.5, 7n, true, new Uint8Array([0, 255])], null);

  const path = await saved(folder, backUp({ kv, kvFile: null }, 5));
  assert.deepEqual(await checkBackup(path), { format: 1, at: 5, isSnapshot: false });
  await restore(fresh, path);
  assert.deepEqual(await contents(fresh), await contents(kv));
});

Deno.test("a file that is cut, changed, padded or newer is refused", async () => {
  using folder = dataFolder();
  using kv = await Deno.openKv(":memory:");
  await kv.set(["some", "thing"], "stored");
  const whole = Deno.readFileSync(await saved(folder, backUp({ kv, kvFile: null }, 5)));
  const damaged = [
    ...range(whole.length).map((at) => whole.slice(0, at)),
    ...range(whole.length).map((at) => whole.with(at, whole[at] ^ 0x10)),
    new Uint8Array([...whole, 0]),
  ];
  for (const bytes of damaged) {
    await assert.rejects(checkBackup(await saved(folder, [bytes])), StartError);
  }
  await kv.set(FORMAT_KEY, 99);
  await assert.rejects(
    checkBackup(await saved(folder, backUp({ kv, kvFile: null }, 5))),
    /format 99/,
  );
});

for (const isFile of [true, false]) {
  Deno.test(`balances and rankings agree in a backup of a busy ${isFile ? "file" : "remote store"}`, async () => {
    using folder = dataFolder();
    const kvFile = isFile ? join(folder.path, "lamma.kv") : null;
    using kv = await Deno.openKv(kvFile ?? ":memory:");
    await using site = await openSite({ kv });
    const players = await Array.fromAsync(
      range(4),
      async (n) => (await member(site, `Player${n}`)).playerId,
    );
    for (const player of players) await refreshRankings(site.services, player);
    let events = 0;
    const pay = (player) =>
      post(site.services, { player, account: "competition", amount: 7, event: `e${events++}` });
    for (const n of range(400)) await pay(players[n % 3]);
    async function* amidPlay() {
      for await (const bytes of backUp({ kv, kvFile }, 5)) {
        await Promise.all(players.map(pay));
        yield bytes;
      }
    }
    using fresh = await Deno.openKv(":memory:");
    await restore(fresh, await saved(folder, amidPlay()));

    for (const player of players) {
      const entries = await entriesOf(fresh, player, "competition");
      assert.equal(await balanceOf(fresh, player, "competition"), 7 * entries.length);
    }
    const rows = await Array.fromAsync(fresh.list({ prefix: ranking.rows("all") }));
    // The fourth player scored only after the snapshot.
    assert.equal(rows.length, isFile ? 3 : 4);
    assert.equal(await placeOf(fresh, "all", 0), rows.length + 1);
    assert.deepEqual([...Deno.readDirSync(folder.path)].filter((one) => one.isDirectory), []);
  });
}

Deno.test("the commands move a store, and a refusal changes nothing", async () => {
  using folder = dataFolder();
  const [from, to, file] = ["from", "to", "a.backup"].map((name) => join(folder.path, name));
  assert.match((await task(from, "backup", file)).said, /no store/);
  Deno.mkdirSync(from);
  using kv = await Deno.openKv(join(from, "lamma.kv"));
  await kv.atomic().set(FORMAT_KEY, 1).set(["profile", "p"], { name: "سارة" }).commit();
  const made = await task(from, "backup", file);
  assert.equal(made.code, 0);
  assert.match(made.said, /SHA-256 [0-9a-f]{64}[^]*\[#{30}\] 100%/);

  await kv.set(["profile", "p"], "changed");
  assert.deepEqual((await task(from, "restore", file)).code, 1);
  assert.deepEqual(await contents(kv), [[FORMAT_KEY, 1], [["profile", "p"], "changed"]]);
  Deno.writeFileSync(`${file}.cut`, Deno.readFileSync(file).slice(0, -1));
  assert.match((await task(to, "restore", `${file}.cut`)).said, /cut short/);
  assert(!existsSync(to));

  assert.equal((await task(to, "restore", file)).code, 0);
  using moved = await Deno.openKv(join(to, "lamma.kv"));
  assert.deepEqual((await moved.get(["profile", "p"])).value, { name: "سارة" });
});

Deno.test("no server starts on half a restore, which can be run again", async () => {
  using folder = dataFolder();
  using kv = await Deno.openKv(":memory:");
  using half = await Deno.openKv(":memory:");
  await kv.atomic().set(FORMAT_KEY, 1).set(["kept"], 1).commit();
  await half.atomic().set(RESTORING_KEY, true).set(["aside"], 1).set(["stray"], 1).commit();
  await assert.rejects(openTestServices({ kv: half }), /has not finished/);
  await restore(half, await saved(folder, backUp({ kv, kvFile: null }, 5)));
  assert.deepEqual(await contents(half), await contents(kv));
});

Deno.test("the owner downloads a backup, on record, and is still signed in after its restore", async () => {
  using folder = dataFolder();
  await using site = await openSite();
  const owner = await member(site, "Owner");
  await site.services.kv.set(staff.role(owner.playerId), "owner");
  const cookie = `lamma_device=${owner.cookies.get("lamma_device")}`;
  const reply = await fetch(`http://127.0.0.1:${site.listen()}/admin/server`, {
    method: "POST",
    headers: { cookie },
  });
  assert.match(reply.headers.get("content-disposition"), /attachment.*\.backup/);

  using kv = await Deno.openKv(":memory:");
  await restore(kv, await saved(folder, reply.body));
  assert.equal((await auditPage(kv)).entries[0].act, "backup_downloaded");
  await using restored = await openSite({ kv });
  assert.equal(
    (await restored.visitor().get("/admin/server", { headers: { cookie } })).status,
    200,
  );
});
