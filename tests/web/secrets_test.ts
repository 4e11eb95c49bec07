import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { withRole } from "../admin/people.ts";
import { smallLibrary } from "../duels/support.ts";
import { openSite } from "../support/site.ts";

const MARK = "hush-hush-hush-hush-hush";
const ENV = {
  LAMMA_METRICS_TOKEN: MARK,
  LAMMA_OWNER_KEY: MARK,
  LAMMA_TMDB_KEY: MARK,
  LAMMA_TRANSLATE_KEY: MARK,
  LAMMA_GOOGLE_CLIENT_ID: "lamma",
  LAMMA_GOOGLE_CLIENT_SECRET: MARK,
  LAMMA_TELEGRAM_TOKEN: `1:${MARK}`,
};
/** A private key, and the keys of Telegram, Google, GitHub, AWS and Deno Deploy. */
const CREDENTIAL =
  /-----BEGIN [A-Z ]*PRIVATE KEY|\b\d{8,10}:AA[\w-]{33}|\bAIza[\w-]{35}|\bGOCSPX-[\w-]{28}|\bgh[pousr]_\w{36}|\bAKIA[A-Z\d]{16}|\bdd[po]_\w{30}/;
const UNTRACKED = ["node_modules", "_fresh", ".generated", ".git", "data", "dist"];

function filesIn(folder, skipped = []) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !skipped.includes(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : path;
    });
}

Deno.test("no secret setting reaches a page or a header, even the owner's", async () => {
  await using site = await openSite({ env: ENV, library: smallLibrary() });
  const secrets = /\bLAMMA_\w+_(?:TOKEN|KEY|SECRET)\b/g;
  const declared = readFileSync("lib/platform/settings.ts", "utf8").match(secrets);
  assert.deepEqual(declared.filter((name) => !ENV[name]), []);

  const paths = new Set(["/", "/telegram", "/healthz", "/metrics", "/no-such-page"]);
  for (const visitor of [site.visitor(), await withRole(site, "owner")]) {
    for (const path of paths) {
      const { text, headers } = await visitor.get(path);
      assert.ok(!`${[...headers]}${text}`.includes(MARK), path);
      for (const [, link] of text.matchAll(/<a [^>]*href="(\/[^"#?]*)/g)) paths.add(link);
    }
  }
  assert.ok(["/account/sign-in", "/admin/server", "/admin/media"].every((one) => paths.has(one)));
});

Deno.test("no script that a browser gets reads a secret setting", () => {
  const scripts = ["_fresh", ".generated"].flatMap((folder) => filesIn(folder))
    .filter((path) => path.endsWith(".js") && !/server|snapshot/.test(path));
  assert.ok(scripts.some((path) => path.includes("solo_play")));
  const reading = /Deno\.env|process\.env|\.LAMMA_\w+/;
  assert.deepEqual(scripts.filter((path) => reading.test(readFileSync(path, "utf8"))), []);
});

Deno.test("no source file holds a credential", () => {
  assert.match(`123456789:AA${"x".repeat(33)}`, CREDENTIAL);
  const leaks = filesIn(".", UNTRACKED)
    .filter((path) => CREDENTIAL.test(readFileSync(path, "latin1")));
  assert.deepEqual(leaks, []);
});
