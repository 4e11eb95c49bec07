// `format_1.backup` was written at format 1, and must never be written again.
import assert from "node:assert/strict";
import { checkBackup, restore } from "@/lib/backup/restore.ts";
import { journeyOf } from "@/lib/adventure/progress.ts";
import { learningOf } from "@/lib/kids/progress.ts";
import { balancesOf } from "@/lib/ledger/ledger.ts";
import { DOTS } from "@/lib/mind/dots/progress.ts";
import { progressOf } from "@/lib/mind/saved.ts";
import { PASSWORD } from "../accounts/support.ts";
import { duelOf, play } from "../duels/support.ts";
import { openSite } from "../support/site.ts";

const FILE = "tests/ops/format_1.backup";
const SARA = "OHdWhNhqymw21RuP4cl2";
const CHILD = { id: "6IvV68y3t6hzNTa9hmbD", device: "2c9Km6f4SZ0catyQKnN9UEbN47vXp5kN" };
const SEAT = ["NCTS", "FTi4lreaXmaG8UkONbBWrw"];
const DUEL = "plwRXDN2fuBxPRB1";
const CATEGORY = "/mine/my-ab495ddd62fa397f4d7a56e1cccc5651";
const ROUND_LINK = "/board/link/54vPkc3WoiE8";

Deno.test("a backup of format 1 opens whole", async () => {
  assert.equal((await checkBackup(FILE)).format, 1);
  using kv = await Deno.openKv(":memory:");
  await restore(kv, FILE);
  await using site = await openSite({ kv });
  const sara = site.visitor();
  assert.equal(
    (await sara.post("/account/sign-in", { name: "سارة", password: PASSWORD })).status,
    303,
  );

  const pages = {
    "/leaderboards": "سارة",
    "/board/history": "Reds",
    [ROUND_LINK]: "Space",
    [CATEGORY]: "ما لون باب بيتنا؟",
    "/family": "لولو",
    "/admin/review": "What did my grandfather call his telescope?",
    "/admin/audit": "space-001",
  };
  for (const [path, text] of Object.entries(pages)) {
    assert((await sara.get(path)).text.includes(text), path);
  }
  const [picture] = (await sara.get(CATEGORY)).text.match(/\/uploads\/[\w.-]+/);
  assert.equal((await sara.get(picture)).headers.get("content-type"), "image/webp");
  const edited = (await site.services.bank.shelf("space")).find("space-001");
  assert.equal(edited.en.text, "Which planet do we call the Red Planet?");

  assert.deepEqual(await balancesOf(kv, SARA, ["hearts", "competition", "achievement", "shop"]), {
    hearts: 7,
    competition: 500,
    achievement: 6,
    shop: 1,
  });
  assert.deepEqual((await journeyOf(kv, SARA)).stars, [3]);
  assert.deepEqual((await progressOf(kv, SARA, DOTS)).points, [250, 250]);

  const tablet = site.visitor();
  tablet.cookies.set("lamma_child", CHILD.device);
  assert.match((await tablet.get("/kids")).text, /لولو/);
  assert.equal((await learningOf(kv, CHILD.id, site.clock.now())).subjects.animals.right, 1);

  const { phase, you } = await site.seat(...SEAT).view();
  assert.deepEqual([phase, you.name], ["question", "Amal"]);
  await play(site.services, DUEL, [SARA]);
  assert.equal((await duelOf(site.services, DUEL)).ending.reason, "played");
});
