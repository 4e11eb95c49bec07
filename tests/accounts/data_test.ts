import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { JOBS } from "@/jobs.ts";
import { HOLDINGS } from "@/lib/accounts/holdings.ts";
import { audit, DELETED } from "@/lib/audit/audit.ts";
import { auditPage } from "@/lib/audit/search.ts";
import { grantBadge } from "@/lib/badges/badges.ts";
import { createCategory } from "@/lib/bank/mine/categories.ts";
import { keys as bankKeys } from "@/lib/bank/store.ts";
import { uploadPath } from "@/lib/bank/uploads/path.ts";
import { BADGES } from "@/content/badges.ts";
import { runDueJobs } from "@/lib/jobs/runner.ts";
import { post } from "@/lib/ledger/ledger.ts";
import { range } from "@/lib/platform/list.ts";
import { fingerprint, newSecret } from "@/lib/platform/secret.ts";
import { SURVIVAL } from "@/lib/survival/mode.ts";
import { openRound } from "../board/support.ts";
import { playerOf, stage } from "../solo/support.ts";
import { openSite } from "../support/site.ts";
import { alertIn, anotherDevice, everything, member, PASSWORD, shownName } from "./support.ts";

const PICTURE = Uint8Array.of(1, 2, 3, 250);
const DELETION = { sure: "yes", current: PASSWORD };

/** An account with something in every feature. */
async function veteran(site, name) {
  const { services } = site;
  const { kv } = services;
  const visitor = site.visitor();
  const { playerId: player } = visitor;
  const round = await openRound(site, visitor);
  await round.win(0, 0);
  await round.press({ type: "finish" });
  await visitor.post("/play/quiz", { name });
  await member(site, name, visitor);
  await playerOf(services, player, stage(1)).play("rrrrr");
  await playerOf(services, player, SURVIVAL).play("rr");
  for (const n of range(210)) {
    await post(services, { player, account: "shop", amount: 1, event: `e${n}` });
  }
  await post(services, { player, account: "competition", amount: 500, event: "points" });
  const { id } = await createCategory(kv, player, { name: `${name} quiz` });
  const upload = newSecret();
  const commit = kv.atomic()
    .set([...bankKeys.upload(upload), 0], PICTURE)
    .set([...bankKeys.questionsIn(id), "q"], {
      id: "q",
      media: { picture: { src: uploadPath(upload) } },
    });
  grantBadge(commit, player, Object.keys(BADGES)[0], 1);
  await audit(commit, { actor: null, act: "noted", target: player, after: name, result: "done" }, 1)
    .commit();
  return visitor;
}

Deno.test("the profile shows badges and history, and the export has it all but no secret", async () => {
  await using site = await openSite();
  const amal = await veteran(site, "Amal");
  await member(site, "Badr");
  const profile = (await amal.get("/account")).text;
  assert.ok(profile.includes(Object.values(BADGES)[0].name[1]));
  assert.match(profile, /href="\/board\/results\/.*Reds/s);

  const { text, headers } = await amal.get("/account/export");
  assert.match(headers.get("content-disposition"), /^attachment/);
  const data = JSON.parse(text);
  assert.equal(data.profile[0].value.birthMonth, "1990-05");
  assert.equal(data.account.devices.length, 1);
  assert.equal(data.ledger.filter(({ value }) => /^e\d/.test(value.event)).length, 210);
  assert.ok(data.board.some(({ value }) => value.teams?.[0].name === "Reds"));
  assert.ok(
    data.bank.some(({ value }) => value.base64 === Buffer.from(PICTURE).toString("base64")),
  );
  assert.deepEqual(data.solo[0].value.stars, [3]);
  assert.ok(!data.solo.some(({ key }) => key[0] === "attempt"), "an open question's answer");
  const token = amal.cookies.get("lamma_device");
  for (const secret of ["scrypt", "recoveryHash", token, fingerprint(token), amal.secret, "Badr"]) {
    assert.ok(!text.includes(secret), secret);
  }
  assert.equal((await site.visitor().get("/account/export")).status, 303);
});

Deno.test("deletion leaves no trace of a player but anonymous audit entries, and spares others", async () => {
  await using site = await openSite();
  const { kv } = site.services;
  const badr = await veteran(site, "Badr");
  const badrsData = async () => (await badr.get("/account/export")).text;
  const [before, kept] = [new Map(await everything(kv)), await badrsData()];
  const amal = await veteran(site, "Amal");
  const tablet = await anotherDevice(site, amal);

  assert.match(alertIn(await amal.post("/account/data", { current: PASSWORD })), /Tick/);
  assert.equal((await amal.post("/account/data", { ...DELETION, current: "no" })).status, 403);
  assert.equal((await amal.post("/account/data", DELETION)).location, "/account?done=deleted");

  const after = await everything(kv);
  assert.deepEqual(
    after.filter((entry) => [amal.playerId, "Amal"].some((s) => entry.join().includes(s))),
    [],
  );
  const newKinds = new Set(
    after.filter(([key]) => !before.has(key)).map(([key]) => key.split("/")[0]),
  );
  // Holds are on questions, rooms are shared, and tries are counted by address. All expire.
  assert.deepEqual([...newKinds], ["audit", "hold", "room", "tries_from"]);
  assert.deepEqual((await auditPage(kv)).entries[0], {
    actor: DELETED,
    act: "account_deleted",
    target: DELETED,
    result: "done",
    at: site.clock.now(),
  });
  assert.equal(await shownName(tablet), undefined);
  assert.equal(await badrsData(), kept);
  assert.equal(await shownName(await member(site, "Amal")), "Amal");
});

Deno.test("a deletion that is cut short is finished by the daily job", async () => {
  await using site = await openSite();
  const amal = await member(site, "Amal");
  HOLDINGS.staff.erase = () => Promise.reject(new Error("the server stopped"));
  const { status } = await amal.post("/account/data", DELETION);
  delete HOLDINGS.staff.erase;
  assert.equal(status, 500);
  site.services.faults.pop();
  assert.equal(await shownName(amal), undefined);
  const isStored = async () => (await everything(site.services.kv)).join().includes(amal.playerId);
  assert.ok(await isStored());
  await runDueJobs(site.services, JOBS);
  assert.ok(!await isStored());
});
