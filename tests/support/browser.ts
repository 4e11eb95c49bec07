import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { chromium } from "playwright-core";
import { COALESCE_MS } from "@/lib/rooms/limits.ts";
import { FakeClock } from "./clock.ts";
import { openSite } from "./site.ts";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const TV = { viewport: { width: 1280, height: 720 } };

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];
const ELSEWHERE = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];
const HOW_TO_INSTALL =
  "install Chrome or Chromium (apt install chromium), or set CHROME to its path";
const PATIENCE_MS = 45_000;

const onPath = (names) =>
  (Deno.env.get("PATH") ?? "").split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);

const executablePath = Deno.env.get("CHROME") || (onPath(NAMES) ?? ELSEWHERE.find(existsSync));
/** Chromium without its window costs about 40% less to run, but cannot install an app. */
const lighterPath = Deno.env.get("CHROME") ? undefined : onPath(["chromium-headless-shell"]);

/** A name that is not localhost, so that pages are no secure context, as on a home Wi-Fi. */
export const HOST = "lamma.test";

const scriptless = new WeakSet();

export function launchOptions() {
  assert.ok(executablePath, HOW_TO_INSTALL);
  return {
    executablePath,
    args: [
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      "--no-proxy-server",
      "--disable-gpu",
    ],
  };
}

export function launchBrowser() {
  return chromium.launch({ ...launchOptions(), executablePath: lighterPath ?? executablePath });
}

/** A new device with its own cookies. Script errors and policy violations go to `faults`. */
export async function openDevice(browser, baseURL, faults, { lang = "en", ...options } = {}) {
  const context = await browser.newContext({
    baseURL,
    locale: lang,
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  if (options.javaScriptEnabled === false) scriptless.add(page);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on(
    "console",
    (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
  );
  page.on(
    "response",
    (response) =>
      response.status() === 404 && /\/(art|css|fonts)\//.test(response.url()) &&
      faults.push(response.url()),
  );
  return page;
}

/** A test that needs a browser: skipped where there is none, unless `CI=true`. */
export function withBrowser(name, run) {
  const ignore = !executablePath && Deno.env.get("CI") !== "true";
  Deno.test({
    name: ignore ? `${name} (skipped: ${HOW_TO_INSTALL})` : name,
    ignore,
    sanitizeOps: false,
    sanitizeResources: false,
    async fn(t) {
      const browser = await launchBrowser();
      try {
        await run(browser, t);
      } finally {
        await browser.close();
      }
    },
  });
}

/** Runs `run({ site, device })` against a served site, whose clock moves only when told to. */
export function browserTest(name, run, siteOptions = {}) {
  withBrowser(name, async (browser, t) => {
    await using site = await openSite({ clock: new FakeClock(COALESCE_MS), ...siteOptions });
    const baseURL = `http://${HOST}:${site.listen()}`;
    const faults = [];
    try {
      await run({ site, t, device: (options) => openDevice(browser, baseURL, faults, options) });
    } finally {
      await browser.close();
    }
    assert.deepEqual(faults, []);
  });
}

export function hasScript(page) {
  return !scriptless.has(page);
}

/** Waits until a room's page shows something. With script off it reloads, as its player would. */
export async function shows(page, selector) {
  const target = page.locator(selector).first();
  if (hasScript(page)) return await target.waitFor();
  const giveUpAt = Date.now() + PATIENCE_MS;
  do {
    assert.ok(Date.now() < giveUpAt, `never showed ${selector}`);
    // The page's own refresh can cut a load short.
    await page.goto(new URL(page.url()).pathname).catch(() => undefined);
  } while (await target.count().catch(() => 0) === 0);
}

export function inPhase(page, phase) {
  return shows(page, `.room[data-phase="${phase}"]`);
}

/** Waits until a room's script has taken over its page. */
export function isLive(page) {
  return page.locator(".room[data-live]").waitFor();
}

export function codeOf(page) {
  return new URL(page.url()).pathname.split("/")[2];
}

/** The button of an action, such as `{ type: "open", card: 3 }`; later fields may be left out. */
export function actionButton(page, action) {
  const start = JSON.stringify(action).slice(0, -1);
  return page.locator(`button[value='${start}}'], button[value^='${start},']`);
}

export async function joinAs(page, code, name) {
  await page.goto(`/r/${code}`);
  await page.locator("[name=name]").fill(name);
  await page.locator("form .primary").click();
  await page.locator(".room").waitFor();
}

/** No axe fault and no sideways scroll; on a TV, nothing cut off or scrolled either. */
export async function assertSound(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], page.url());
  await assertFits(page);
}

export async function assertFits(page) {
  const spilling = await page.evaluate(() => {
    const root = document.documentElement;
    const isTv = root.classList.contains("stage") && innerWidth >= 900;
    const boxes = isTv
      ? [...document.querySelectorAll(".room, .room > main, .prompt, .scene, .ending, .column")]
      : [];
    return [
      ...root.scrollWidth > root.clientWidth ? ["the page, sideways"] : [],
      ...boxes.filter((box) => box.scrollHeight > box.clientHeight + 4).map((box) =>
        box.className || box.tagName
      ),
    ];
  });
  assert.deepEqual(spilling, [], page.url());
}
