// The installed app in Chromium, against a server that is really stopped and started.
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { journeyOf } from "@/lib/adventure/progress.ts";
import { historyOf } from "@/lib/board/history.ts";
import { entriesOf } from "@/lib/ledger/ledger.ts";
import { MIND_GAMES } from "@/lib/mind/games.ts";
import { progressOf } from "@/lib/mind/saved.ts";
import { anotherDevice, member, PASSWORD } from "../accounts/support.ts";
import { childDevice, linkCodeIn } from "../family/support.ts";
import { inSyncState, playLamha, playSquares, solveDots } from "../mind/support.ts";
import { solveSearch, solveWords } from "../mind/words_support.ts";
import {
  assertSound,
  HOST,
  inPhase,
  launchOptions,
  openDevice,
  PHONE,
  withBrowser,
} from "../support/browser.ts";
import { dataFolder } from "../support/processes.ts";
import { openSite } from "../support/site.ts";
import {
  answerStage,
  downloadOne,
  downloadShelf,
  isControlled,
  keptOnDevice,
  keptPagesIn,
  keptPaths,
  openDownloads,
  playCard,
  press,
  ruleOn,
  stoppable,
  until,
} from "./support.ts";

const MIND = {
  lamha: playLamha,
  squares: playSquares,
  dots: solveDots,
  words: solveWords,
  search: solveSearch,
};

/** Runs `run({ site, server, device })`. A device may be given a visitor's session. */
function offlineTest(name, run) {
  withBrowser(name, async (browser, t) => {
    await using site = await openSite();
    using server = stoppable(site);
    const faults = [];
    async function device(visitor, options = PHONE) {
      const page = await openDevice(browser, server.origin, faults, options);
      await page.clock.install({ time: site.clock.now() });
      let isCopy = false;
      page.on("framenavigated", () => isCopy = server.isStopped);
      page.on("requestfailed", (request) => {
        const isCut = request.failure()?.errorText === "net::ERR_ABORTED";
        const isFile = /\/(art|css|media|levels|_fresh)\//.test(request.url());
        if (isCopy && isFile && !isCut) faults.push(`not kept: ${request.url()}`);
      });
      const value = visitor?.cookies.get("lamma_device");
      if (value) {
        const cookie = { name: "lamma_device", value, url: server.origin, httpOnly: true };
        await page.context().addCookies([cookie]);
      }
      // A worker's requests do not take the context's locale, so the language goes in the cookie.
      await page.goto("/?lang=en");
      return page;
    }
    await run({ site, server, device, t });
    assert.deepEqual(faults, []);
  });
}

async function playRound(page) {
  await page.locator("[name=team]").first().fill("Eagles");
  await page.locator("[name=mode][value=surprises]").check({ force: true });
  await page.locator("[value=start]").click();
  assert.match(await page.locator(".setup .problem").innerText(), /6/);
  assert.equal(await page.locator("[name=team]").first().inputValue(), "Eagles");
  await page.locator("[name=category][value=flags]").check({ force: true });
  await page.locator("[value=random]").click();
  await page.locator("[value=start]").click();
  await inPhase(page, "board");

  await press(page, { type: "open", card: 5 }, "question");
  await page.locator(`button[value*="two_answers"]`).click();
  const pair = await page.locator(".two-answers").innerText();
  await until(async () => (await keptOnDevice(page, "offline/round")).moves.length === 2);
  await page.reload();
  assert.equal(await page.locator(".two-answers").innerText(), pair);
  await until(() => page.locator(".picture img").evaluate((image) => image.naturalWidth > 0));
  await page.clock.fastForward(61_000);
  await page.locator(".question-head .toned", { hasText: "Stars" }).waitFor();
  await ruleOn(page, 1);
  await press(page, { type: "undo" }, "reveal");
  await page.locator(`.ruling button[value$='"team":0}']`).click();

  let right = 1;
  for (let card = 11; await page.locator(".wheel-scene").count() === 0; card += 6, right++) {
    await playCard(page, card, 0);
  }
  await press(page, { type: "spin" });
  await press(page, { type: "ask" }, "question");
  await ruleOn(page, null);
  if (await page.locator(".wheel-scene").count() > 0) await press(page, { type: "skip_wheel" });
  await page.locator("[data-menu]").click();
  await page.locator(".confirm summary").click();
  await press(page, { type: "finish" }, "finished");
  assert.match(await page.locator(".ending h2").innerText(), /Eagles/);
  return right;
}

offlineTest("every game plays with the server stopped, and arrives exactly once", async (world) => {
  const { site: { services: { kv } }, site, server, device, t } = world;
  const amal = await member(site, "Amal");
  const [phone, tablet] = [await device(amal), await device(await anotherDevice(site, amal))];
  let rightCards;

  await t.step("nothing but the offline home is kept until it is opened or asked for", async () => {
    await isControlled(phone);
    assert.deepEqual(await keptPaths(phone), ["/offline"]);
    await phone.goto("/mind/dots");
    await until(async () => (await keptPaths(phone)).includes("/mind/dots"));
    await phone.goto("/");
    await phone.locator('a[href="/offline"]').click();
    await downloadOne(phone, "flags");
    for (const shelf of ["bullseye", "brain"]) await downloadShelf(phone, shelf);
    for (const stage of [1, 2]) await downloadOne(phone, stage);
    await isControlled(tablet);
    await openDownloads(tablet);
    await downloadOne(tablet, 1);
  });

  await t.step("the home address and any other page give the offline home", async () => {
    await server.stop();
    for (const path of ["/leaderboards", "/"]) {
      await phone.goto(path);
      await phone.locator(".no-network").waitFor();
      await until(async () => await phone.locator(".ready a").count() === 7);
    }
    await assertSound(phone);
  });

  await t.step("the five mind games", async () => {
    for (const [id, play] of Object.entries(MIND)) {
      await phone.goto(`/mind/${id}`);
      await play(phone);
      const { best } = MIND_GAMES.find((game) => game.id === id);
      await until(async () => {
        const progress = await keptOnDevice(phone, `mind/${id}`);
        return progress && best(progress) !== null;
      }, id);
      await inSyncState(phone, "offline");
    }
  });

  await t.step("a board round, through a reload, an undo and the wheel", async () => {
    await openDownloads(phone);
    await phone.locator('.ready a[href="/offline/board"]').click();
    rightCards = await playRound(phone);
    await inSyncState(phone, "offline");
    await until(async () =>
      (await keptOnDevice(phone, "offline/round")).moves.at(-1)[1]?.type === "finish"
    );
  });

  await t.step("two stages on one device, and the first of them on another", async () => {
    for (const page of [phone, tablet]) {
      await page.goto("/offline/adventure");
      await page.locator(".stage-list .primary").click();
    }
    await answerStage(phone, "rw");
    await until(async () => (await keptOnDevice(phone, "offline/run")).run.attempt.turn === 3);
    await phone.reload();
    await answerStage(phone, "rrr");
    assert.equal(await phone.locator(".stars .is-won").count(), 2);
    await phone.locator(".solo-card .primary").click();
    await phone.locator(".stage-list .primary").click();
    await answerStage(phone, "rrrrr");
    await answerStage(tablet, "rrrrr");
    await until(async () => await keptOnDevice(tablet, "offline/stage/1") === null);
    await tablet.goto("about:blank");
  });

  await t.step("the first reply is lost, and the other device comes in between", async () => {
    let lost = 0;
    server.through = async (request, handle) => {
      const response = await handle(request);
      const isPhone = request.headers.get("cookie")?.includes(amal.cookies.get("lamma_device"));
      if (!request.url.includes("/api/sync") || !isPhone) return response;
      lost++;
      return new Response((await response.text()).slice(0, 20), response);
    };
    server.start();
    await openDownloads(phone);
    await until(() => lost > 0);
    await openDownloads(tablet);
    await inSyncState(tablet, "saved");
    server.through = (request, handle) => handle(request);
    await phone.reload();
    await inSyncState(phone, "saved");

    const amounts = async (account) =>
      (await entriesOf(kv, amal.playerId, account)).map(({ amount }) => amount);
    assert.deepEqual((await journeyOf(kv, amal.playerId)).stars, [3, 3]);
    assert.deepEqual(await amounts("achievement"), [3, 6, 3]);
    assert.deepEqual(await amounts("hearts"), [4 - 2 + 3, 3]);
    assert.deepEqual(await amounts("competition"), []);
    assert.deepEqual(await amounts("shop"), [rightCards]);
    const { rounds } = await historyOf(kv, amal.playerId);
    assert.deepEqual(rounds.map(({ teams }) => teams[0].name), ["Eagles"]);
    for (const game of MIND_GAMES.filter(({ id }) => id in MIND)) {
      const progress = await progressOf(kv, amal.playerId, game);
      assert.notEqual(game.best(progress), null, game.id);
      assert.deepEqual(progress, await keptOnDevice(phone, `mind/${game.id}`), game.id);
    }
  });
});

/** Serves the app as a later build would: new script addresses and edition, and the old ones gone. */
function laterBuild(isBroken) {
  return async (request, handle) => {
    if (request.url.includes("/_fresh/js/")) return new Response(null, { status: 404 });
    if (isBroken && request.url.includes("/later/offline_adventure")) {
      return new Response(null, { status: 503 });
    }
    const headers = new Headers(request.headers);
    headers.delete("accept-encoding");
    const url = request.url.replace("/_fresh/later/", "/_fresh/js/");
    const response = await handle(
      new Request(url, { method: request.method, body: request.body, headers }),
    );
    const edition = response.headers.get("lamma-edition");
    if (!edition && !response.headers.has("lamma-copy")) return response;
    if (edition) response.headers.set("lamma-edition", `later-${edition}`);
    const text = (await response.text()).replaceAll("/_fresh/js/", "/_fresh/later/");
    return new Response(text.replace('{"edition":"', "$&later-"), response);
  };
}

offlineTest(
  "what is kept outlives a new build, and never passes to another player",
  async (world) => {
    const { site, server, device, t } = world;
    const [amal] = [await member(site, "Amal"), await member(site, "Badr")];
    const page = await device(amal);
    const editions = async () =>
      (await keptPagesIn(page)).filter(({ edition }) => edition.startsWith("later-"))
        .map(({ path }) => path).sort();
    async function whileStopped(look) {
      await server.stop();
      await look();
      server.start();
    }
    async function linkToChild(page) {
      const { parent, playerId } = await childDevice(site, "kids");
      const fields = [["act", "code"], ["children", playerId]];
      const code = linkCodeIn(await parent.post("/family/devices", fields));
      await page.goto("/kids/link");
      await page.locator("[name=code]").fill(code);
      await page.locator("form .primary").click();
      await page.waitForURL((url) => url.pathname !== "/kids/link");
    }
    const showsStages = (count) =>
      whileStopped(async () => {
        await page.goto("/offline/adventure");
        await page.locator(count > 0 ? ".stage-list" : ".empty").waitFor();
        assert.equal(await page.locator(".stage-list li").count(), count);
      });
    await isControlled(page);
    await openDownloads(page);
    await downloadOne(page, 1);

    await t.step("an update that fails half way leaves the last copy whole", async () => {
      server.through = laterBuild(true);
      await page.goto("/guide");
      await until(async () => (await editions()).length === 1);
      await showsStages(1);
      assert.deepEqual(await editions(), ["/offline"]);
    });

    await t.step("a whole update keeps the downloads and drops the old files", async () => {
      server.through = laterBuild(false);
      await page.goto("/guide");
      await until(async () => (await editions()).length === 2);
      await until(() =>
        page.evaluate(async () => {
          const files = await (await caches.open("lamma-files-1")).keys();
          return files.every(({ url }) => !url.includes("/_fresh/js/"));
        })
      );
      await showsStages(1);
    });

    await t.step("signing out and in shows nothing of the last player", async () => {
      await page.goto("/account");
      assert.match(await page.content(), /Amal/);
      await page.locator('form[action="/account/sign-out"] button').click();
      await page.waitForURL(/signed_out/);
      await showsStages(0);
      await page.goto("/account/sign-in");
      await page.locator("[name=name]").fill("Badr");
      await page.locator("[name=password]").fill(PASSWORD);
      await page.locator("form .primary").click();
      await page.waitForURL((url) => !url.pathname.includes("sign-in"));
      await page.goto("/account");
      await showsStages(0);
      await whileStopped(async () => {
        await page.goto("/account");
        await page.locator(".none-ready").waitFor();
        assert.doesNotMatch(JSON.stringify(await keptPagesIn(page)), /Amal|Badr/);
      });
    });

    await t.step(
      "with storage full, a stage plays on and says that it cannot be saved",
      async () => {
        await openDownloads(page);
        await downloadOne(page, 1);
        await page.goto("/offline/adventure");
        await inSyncState(page, "saved");
        const fill = () =>
          page.evaluate(() => {
            IDBObjectStore.prototype.put = () => {
              throw new DOMException("full", "QuotaExceededError");
            };
          });
        await fill();
        await page.locator(".stage-list .primary").click();
        assert.match(await page.locator(".toast .problem").innerText(), /cannot save/);
        await page.locator(".option").first().click();
        await page.locator(".verdict").waitFor();
        await openDownloads(page);
        await fill();
        await page.locator('[data-download="2"] [value=get]').click();
        assert.match(await page.locator(".download-state .problem").innerText(), /full or blocked/);
      },
    );

    await t.step("a device that becomes a child's keeps no page", async () => {
      server.through = (request, handle) => handle(request);
      await linkToChild(page);
      await until(() =>
        page.evaluate(async () =>
          (await caches.keys()).length +
              (await navigator.serviceWorker.getRegistrations()).length === 0
        ).catch(() => false)
      );
      await server.stop();
      await assert.rejects(page.goto("/offline"));
    });

    server.start();
    const other = await device();

    await t.step("over plain HTTP the pages work, and say why nothing can be kept", async () => {
      for (const path of ["/", "/offline"]) {
        await other.goto(server.origin.replace("127.0.0.1", HOST) + path);
      }
      await other.locator(".problem", { hasText: "https" }).waitFor();
    });

    await t.step("an iPhone is shown the steps until it dismisses them", async () => {
      await other.addInitScript(() => navigator.standalone = false);
      await other.goto("/");
      await other.locator(".install .steps").waitFor();
      await other.locator("[value=dismiss]").click();
      await other.reload();
      assert.equal(await other.locator(".install").isVisible(), false);
    });

    await t.step(
      "a device whose network fails just as it becomes a child's keeps no page",
      async () => {
        await isControlled(other);
        server.through = (request, handle) =>
          request.url.endsWith("/kids")
            ? new Response("No server", { status: 502 })
            : handle(request);
        await linkToChild(other);
        assert.equal(await other.locator("body").innerText(), "No server");
        assert.deepEqual(await other.evaluate(() => caches.keys()), []);
      },
    );

    await t.step("Chromium finds the app installable, and one tap asks to install it", async () => {
      using folder = dataFolder();
      await using context = await chromium.launchPersistentContext(folder.path, launchOptions());
      const home = await context.newPage();
      await home.goto(`${server.origin}/?lang=fa`);
      const session = await context.newCDPSession(home);
      assert.deepEqual(
        (await session.send("Page.getInstallabilityErrors")).installabilityErrors,
        [],
      );
      const { name, dir } = JSON.parse((await session.send("Page.getAppManifest")).data);
      assert.deepEqual([name, dir], ["لمّه", "rtl"]);
      // The browser's own dialog cannot be driven, so the offer is a stand-in.
      await home.evaluate(() => {
        const prompt = () => globalThis.wasAsked = true;
        dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
        addEventListener("beforeinstallprompt", (event) => event.stopImmediatePropagation(), true);
      });
      await home.locator(".install .primary").click();
      assert.equal(await home.evaluate(() => globalThis.wasAsked), true);
      assert.equal(await home.locator(".install").isVisible(), false);
    });
  },
);
