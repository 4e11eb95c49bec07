import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import type { Locator, Page, Route } from "playwright-core";
import type { Bytes } from "@/lib/platform/remote.ts";
import { clipResponse } from "@/lib/web/assets.ts";

/** Answers the browser in place of another site. */
export function serving(bytes: Bytes, type: string): (route: Route) => Promise<void> {
  return async (route) => {
    const range = route.request().headers().range ?? null;
    const reply = clipResponse(bytes, range, new Headers({ "content-type": type }));
    const body = Buffer.from(await reply.arrayBuffer());
    await route.fulfill({ status: reply.status, headers: Object.fromEntries(reply.headers), body });
  };
}

export async function widthOnceLoaded(image: Locator): Promise<number> {
  return await image.evaluate(async (img: HTMLImageElement) => {
    await img.decode();
    return img.naturalWidth;
  });
}

/** Where a mark lies on its picture: `[x, y, width, height]` in whole percent. */
export function placeOf(mark: Locator): Promise<number[]> {
  return mark.evaluate((element) => {
    const box = element.getBoundingClientRect();
    const on = element.parentElement?.querySelector("img")?.getBoundingClientRect() ?? box;
    const [x, y] = [(box.x - on.x) / on.width, (box.y - on.y) / on.height];
    return [x, y, box.width / on.width, box.height / on.height].map((n) => Math.round(n * 100));
  });
}

/** Resolves to the position in the file at the next such event. */
export function positionAt(player: Locator, event: string): Promise<number> {
  return player.evaluate(
    (media: HTMLMediaElement, event) =>
      new Promise<number>((resolve) =>
        media.addEventListener(event, () => resolve(media.currentTime), { once: true })
      ),
    event,
  );
}

/** It has played from `t0` to `t1`, nothing before that, and not on to the file's end. */
export async function assertPlayed(player: Locator, t0: number, t1: number): Promise<void> {
  const { from, to, duration } = await player.evaluate((
    { played, duration }: HTMLMediaElement,
  ) => ({
    from: played.start(0),
    to: played.end(played.length - 1),
    duration,
  }));
  assert.equal(from, t0);
  assert(to >= t1 && to < duration, `stopped at ${to}`);
}

export function untilVideo(page: Page, state: "paused" | "playing"): Promise<unknown> {
  return page.waitForFunction(
    (paused) => document.querySelector("video")?.paused === paused,
    state === "paused",
  );
}

/** Listens through the console, since a locator or an evaluation counts as a touch. */
export async function firstPlayOnUntouched(page: Page, url: string): Promise<string> {
  await page.addInitScript(() =>
    document.addEventListener("playing", ({ target }) => {
      console.info(`playing, ${(target as HTMLVideoElement).muted ? "muted" : "aloud"}`);
    }, true)
  );
  const message = page.waitForEvent("console", (one) => one.text().startsWith("playing"));
  await page.goto(url);
  const text = (await message).text();
  await page.close();
  return text;
}
