// Opens the Mini App as Telegram Web does: in a frame of another site, with no cookies or storage.
import assert from "node:assert/strict";
import { COALESCE_MS } from "@/lib/rooms/limits.ts";
import { HOST, openDevice, PHONE, withBrowser } from "../support/browser.ts";
import { FakeClock } from "../support/clock.ts";
import { initDataFor, openBotSite, openStandIn } from "./stand_in.ts";

export const DARK = { bg_color: "#212d3b", secondary_bg_color: "#151e27" };
export const LIGHT = { bg_color: "#ffffff", secondary_bg_color: "#efeff4" };

function blockStorage() {
  for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(globalThis, name, {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  }
}

/** Runs `run({ site, standIn, device, launch })`, and checks that no address held a token. */
export function miniAppTest(name, run) {
  withBrowser(name, async (browser) => {
    await using standIn = openStandIn();
    const clock = new FakeClock(COALESCE_MS);
    await using site = await openBotSite(standIn, { clock, env: { LAMMA_PUBLIC_URL: "" } });
    const origin = `http://${HOST}:${site.listen()}`;
    const [faults, addresses, tokens, cookies] = [[], [], new Set(), []];
    const device = (options) => openDevice(browser, origin, faults, { ...PHONE, ...options });

    async function launch(user, start = "", theme = DARK) {
      const page = await device({ lang: "en" });
      await page.addInitScript(blockStorage);
      page.on("websocket", (socket) => addresses.push(socket.url()));
      page.on("request", async (request) => {
        addresses.push(request.url());
        const { cookie, authorization } = await request.allHeaders().catch(() => ({}));
        if (cookie) cookies.push(cookie);
        if (authorization) tokens.add(authorization.split(" ")[1]);
      });
      const hash = new URLSearchParams({
        tgWebAppData: initDataFor(user, clock.now()),
        tgWebAppThemeParams: JSON.stringify(theme),
      });
      const src = `${origin}/telegram?tgWebAppStartParam=${start}#${hash}`;
      await page.goto(`${standIn.origin}/client?${new URLSearchParams({ src })}`);
      const shell = await (await page.locator("iframe").elementHandle()).contentFrame();
      await shell.waitForFunction(() => globalThis.pressBack);
      return { page, shell, screen: shell.frameLocator("iframe.shown") };
    }

    try {
      await run({ site, standIn, device, launch });
    } finally {
      await browser.close();
    }
    assert.ok(tokens.size > 0);
    assert.deepEqual(addresses.filter((url) => [...tokens].some((one) => url.includes(one))), []);
    assert.deepEqual([...faults, ...cookies], []);
  });
}
