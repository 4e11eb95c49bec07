// The installed app and its service worker, in Chromium.
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { member, PASSWORD } from "../accounts/support.ts";
import { childDevice, linkCodeIn } from "../family/support.ts";
import { inSyncState } from "../mind/support.ts";
import { HOST, launchOptions } from "../support/browser.ts";
import { dataFolder } from "../support/processes.ts";
import { downloadOne, isControlled, keptPagesIn, openDownloads, until } from "./support.ts";
import { offlineTest } from "./browser.ts";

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
