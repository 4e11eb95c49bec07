import assert from "node:assert/strict";
import { keys } from "@/lib/offline/store.ts";
import { actionButton, inPhase } from "../support/browser.ts";

/** Serves a site on one port of 127.0.0.1, a secure context. It can be stopped and started again. */
export function stoppable(site) {
  let [server, abort, port] = [undefined, undefined, 0];
  const self = {
    /** Stands between the browser and the app. */
    through: (request, handle) => handle(request),
    start() {
      abort = new AbortController();
      server = Deno.serve(
        { hostname: "127.0.0.1", port, signal: abort.signal, onListen() {} },
        (request, info) => self.through(request, (asked) => site.handle(asked, info)),
      );
      port = server.addr.port;
    },
    async stop() {
      abort.abort();
      await server.finished;
      await assert.rejects(fetch(`${self.origin}/healthz`));
    },
    get isStopped() {
      return abort.signal.aborted;
    },
    get origin() {
      return `http://127.0.0.1:${port}`;
    },
    [Symbol.dispose]: () => abort.abort(),
  };
  self.start();
  return self;
}

/** Polls from outside the page, whose own timers may be faked. */
export async function until(check, what = String(check)) {
  const giveUpAt = Date.now() + 45_000;
  while (!await check()) {
    assert.ok(Date.now() < giveUpAt, `never: ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

export function keptPagesIn(page) {
  return page.evaluate(async () => {
    const name = (await caches.keys()).find((name) => name.includes("pages"));
    const responses = name ? await (await caches.open(name)).matchAll() : [];
    return Promise.all(responses.map((response) => response.json()));
  });
}

export async function keptPaths(page) {
  return (await keptPagesIn(page)).map(({ path }) => path).sort();
}

export async function openDownloads(page) {
  await page.goto("/offline");
  await page.locator("[data-loaded]").waitFor();
}

export function isControlled(page) {
  return until(() => page.evaluate(() => navigator.serviceWorker.controller !== null));
}

export async function downloadOne(page, what) {
  const row = page.locator(`[data-download="${what}"]`);
  await row.waitFor({ state: "attached" });
  if (!await row.isVisible()) await page.locator(".choose summary").click();
  await row.locator("[value=get]").click();
  await row.locator("[value=remove]").waitFor();
}

/** Presses a shelf's one button, and waits until it has nothing more to get. */
export async function downloadShelf(page, art) {
  const button = page.locator(`[data-shelf="${art}"] > .primary`);
  await button.click();
  await button.waitFor({ state: "detached" });
  await page.locator(".download-state").waitFor({ state: "detached" });
}

export async function press(page, action, phase) {
  await actionButton(page, action).first().click();
  if (phase) await inPhase(page, phase);
}

export async function playCard(page, card, team) {
  await press(page, { type: "open", card }, "question");
  await ruleOn(page, team);
}

export async function ruleOn(page, team) {
  await press(page, { type: "reveal" }, "reveal");
  await page.locator(`.ruling button[value$='"team":${team}}']`).click();
  await page.locator(".ruling").waitFor({ state: "detached" });
}

/** What the device holds under a name, for whoever is playing. */
export function keptOnDevice(page, name) {
  return page.evaluate(async (name) => {
    const done = (request) =>
      new Promise((resolve) => request.onsuccess = () => resolve(request.result));
    const database = await done(indexedDB.open("lamma"));
    const owner = document.cookie.match(/lamma_owner=(\w+)/)[1];
    const store = database.transaction("sync").objectStore("sync");
    const value = await done(store.get(`kept/${owner}/${name}`));
    database.close();
    return value;
  }, name);
}

/** Answers a downloaded stage's questions: `r` right, `w` wrong. */
export async function answerStage(page, letters) {
  for (const letter of letters) {
    await page.locator('.solo[data-phase="question"]').waitFor();
    const turn = Number(await page.locator(".solo").getAttribute("data-turn"));
    let attempt;
    await until(async () => {
      attempt = (await keptOnDevice(page, "offline/run"))?.run.attempt;
      return attempt?.turn === turn && attempt.step.phase === "question";
    });
    const option = attempt.step.open.order.findIndex((n) => (n === 0) === (letter === "r"));
    await page.locator(`.option[value="${option}"]`).click();
    await page.locator(`.verdict.is-${letter === "r" ? "right" : "wrong"} .primary`).click();
  }
}

export function ticketsOf({ kv }, player) {
  return Array.fromAsync(kv.list({ prefix: keys.tickets(player) }), ({ value }) => value);
}

export async function post(visitor, path, body, headers) {
  return JSON.parse(
    (await visitor.get(path, { method: "POST", body: JSON.stringify(body), headers })).text,
  );
}

export const download = (visitor, wanted) => post(visitor, "/api/downloads", wanted);
