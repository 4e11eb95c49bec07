import assert from "node:assert/strict";
import { openDevice, PHONE, withBrowser } from "../support/browser.ts";
import { openSite } from "../support/site.ts";
import { stoppable } from "./support.ts";

/** Runs `run({ site, server, device })`. A device may be given a visitor's session. */
export function offlineTest(name, run) {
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
