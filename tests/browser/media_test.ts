import assert from "node:assert/strict";
import type { Browser, Page } from "playwright-core";
import type { Category } from "@/lib/bank/category.ts";
import type { Media, QuestionLine } from "@/lib/bank/question.ts";
import { type Library, shippedLibrary } from "@/lib/bank/shipped.ts";
import { COALESCE_MS } from "@/lib/rooms/limits.ts";
import { mp3, png } from "../outside/support/files.ts";
import {
  assertPlayed,
  firstPlayOnUntouched,
  placeOf,
  positionAt,
  serving,
  untilVideo,
  widthOnceLoaded,
} from "../outside/support/page_media.ts";
import { StandIn } from "../outside/support/stand_in.ts";
import { category, column } from "../outside/support/world.ts";
import {
  assertSound,
  HOST,
  inPhase,
  isLive,
  openDevice,
  PHONE,
  TV,
  withBrowser,
} from "../support/browser.ts";
import { FakeClock } from "../support/clock.ts";
import { openSite } from "../support/site.ts";

const VIDEO = Deno.readFileSync(new URL("../outside/support/colours.webm", import.meta.url));
const COLUMNS = ["animals", "own", "maps", "shapes", "reciters", "singers"];
const OWN_MEDIA: Media[] = [
  { audio: { src: "https://clips.example/secret-title.mp3", t0: 10, t1: 12 } },
  { video: { src: "https://clips.example/a.webm", t0: 2, t1: 3 } },
  { youtube: { id: "abcdefghijk", t0: 5, t1: 15 } },
  { picture: { src: "/own/product.png", hide: [[10, 20, 50, 25]] } },
];

function library(): Library {
  const shipped = shippedLibrary();
  const en = { text: "What is this?", answer: "A test", wrong: [] };
  const mine: Record<string, QuestionLine[]> = {
    animals: column("animals", { iq: "Savanna" }),
    own: column("own", { en }).map((line, n) => ({ ...line, media: OWN_MEDIA[n] })),
  };
  return {
    categories: [
      category("animals"),
      category("own", { origin: "host" }),
      // Shapes are filed as religious, so that the searches stay within one burst of the limit.
      ...shipped.categories.filter(({ id }) => COLUMNS.slice(2).includes(id))
        .map((one): Category => one.id === "shapes" ? { ...one, subject: "religion" } : one),
    ],
    read: (wanted: Category) => mine[wanted.id] ?? shipped.read(wanted),
  };
}

withBrowser(
  "every kind of media plays on the board",
  async (browser: Browser, t: Deno.TestContext) => {
    await using standIn = new StandIn();
    standIn.titles.commons = (words) => [words];
    await using site = await openSite({
      clock: new FakeClock(COALESCE_MS),
      env: standIn.settings(["commons", "translator", "quran", "itunes"]),
      library: library(),
    });
    const { background, streams } = site.services.outside;
    await streams.reachable();
    await background.idle();
    const [host] = await site.room("board", ["Huda"], { categories: COLUMNS }, "en");
    assert(host);
    await host.act({ type: "start" });
    await background.idle();
    const { cards } = (await site.stateOf(host.code)).deck;

    const faults: string[] = [];
    const requested: string[] = [];
    const baseURL = `http://${HOST}:${site.listen()}`;
    const device = async (options: object): Promise<Page> => {
      const page: Page = await openDevice(browser, baseURL, faults, options);
      page.on("request", (request) => requested.push(request.url()));
      await page.route("https://clips.example/*.mp3", serving(mp3(30), "audio/mpeg"));
      await page.route("https://clips.example/*.webm", serving(VIDEO, "video/webm"));
      await page.route("**/own/*.png", serving(png(), "image/png"));
      await page.route(
        "https://www.youtube-nocookie.com/**",
        (route) => route.fulfill({ contentType: "text/html", body: "<title>Player</title>Player" }),
      );
      return page;
    };
    const [tv, phone] = [await device(TV), await device(PHONE)];
    for (const page of [tv, phone]) {
      await page.goto(`/tv/${host.code}`);
      await isLive(page);
    }

    let question = 0;
    const reveal = async (): Promise<void> => {
      await host.act({ type: "reveal", question });
      await inPhase(tv, "reveal");
    };
    const onCard = (name: string, card: number, check: () => Promise<void>): Promise<boolean> =>
      t.step(name, async () => {
        question++;
        await host.act({ type: "open", card });
        await inPhase(tv, "question");
        try {
          await check();
          for (const page of [tv, phone]) await assertSound(page);
        } finally {
          await host.act({ type: "reveal", question });
          await host.act({ type: "award", question, team: null });
          await inPhase(tv, "board");
        }
      });

    await onCard(
      "a found picture, its credit, an answer picture and a translation",
      0,
      async () => {
        const answerPath: string = cards[0].prompt.media.answerPicture.src;
        assert.equal(await widthOnceLoaded(tv.locator(".picture img")), 320);
        assert.equal(await tv.locator(".prompt .chip").innerText(), "Machine translated");
        assert.match(await tv.locator(".prompt h2").innerText(), /^en: /);
        assert.match(await tv.locator(".prompt .original").innerText(), /^من ملك الغابة/);
        assert.doesNotMatch(await tv.content(), new RegExp(`CC BY|Savanna|${answerPath}`));
        assert(!requested.includes(baseURL + answerPath));
        await reveal();
        assert.equal(await widthOnceLoaded(tv.locator(`img[src="${answerPath}"]`)), 320);
        const credit = "Ada & Bo · CC BY-SA 4.0 · Wikimedia Commons";
        assert.deepEqual(await tv.locator(".prompt figcaption a").allInnerTexts(), [
          credit,
          credit,
        ]);
      },
    );

    await onCard("audio plays from t0 to t1, with its length and no title", 6, async () => {
      const audio = tv.locator("audio");
      await tv.locator(".clip", { hasText: /^2 s$/ }).waitFor();
      for (const _ of ["first", "again"]) {
        const stopped = positionAt(audio, "pause");
        await tv.getByRole("button", { name: "Play the clip" }).click();
        await stopped;
        await assertPlayed(audio, 10, 12);
      }
      assert.doesNotMatch(await tv.locator("body").innerText(), /secret/);
      await reveal();
    });

    await onCard("video loops until the reveal, and can then be replayed", 7, async () => {
      const video = tv.locator("video");
      await untilVideo(tv, "playing");
      assert.equal(await firstPlayOnUntouched(await device(TV), tv.url()), "playing, muted");
      for (const _ of ["second", "third"]) {
        assert.equal(Math.round(await positionAt(video, "seeking")), 2);
      }
      await untilVideo(tv, "playing");
      await reveal();
      await untilVideo(tv, "paused");
      const stopped = positionAt(video, "pause");
      await tv.getByRole("button", { name: "Replay" }).click();
      await stopped;
      await assertPlayed(video, 2, 3);
    });

    await onCard("YouTube is framed without cookies, and stops at the reveal", 8, async () => {
      const asked = async (): Promise<(string | null)[]> => {
        const { searchParams } = new URL(await tv.locator("iframe").getAttribute("src") ?? "");
        return ["start", "end", "autoplay", "loop"].map((name) => searchParams.get(name));
      };
      await tv.frameLocator("iframe").getByText("Player").waitFor();
      await tv.getByRole("button", { name: "Replay" }).click();
      assert.deepEqual(await asked(), ["5", "15", "1", "1"]);
      await reveal();
      assert.deepEqual(await asked(), ["5", "15", "0", null]);
      await tv.getByRole("button", { name: "Replay" }).click();
      assert.deepEqual(await asked(), ["5", "15", "1", null]);
    });

    await onCard("a rectangle covers its part, in the zoom too, until the reveal", 9, async () => {
      for (const page of [tv, phone]) {
        await widthOnceLoaded(page.locator(".picture img"));
        assert.deepEqual(await placeOf(page.locator(".picture .cover")), [10, 20, 50, 25]);
      }
      await tv.locator("[data-zoom]").click();
      await widthOnceLoaded(tv.locator(".zoom img"));
      assert.deepEqual(await placeOf(tv.locator(".zoom .cover")), [10, 20, 50, 25]);
      await tv.keyboard.press("Escape");
      await reveal();
      assert.equal(await tv.locator(".picture .cover").count(), 0);
    });

    await onCard("a pin points at its place on the map, beside a blank shape", 12, async () => {
      const [pinX, pinY] = cards[12].prompt.media.picture.pin;
      for (const page of [tv, phone]) {
        await inPhase(page, "question");
        const images = await page.locator(".picture img").all();
        assert.equal(images.length, 2);
        for (const image of images) assert(await widthOnceLoaded(image) > 0);
        const [x = 0, y = 0, width = 0, height = 0] = await placeOf(page.locator(".pin"));
        // Its tip is the middle of its lower edge; the margin is for rounding.
        assert(Math.abs(x + width / 2 - pinX) <= 1 && Math.abs(y + height - pinY) <= 1.5);
      }
      await reveal();
    });

    await onCard("a country's shape loads", 18, async () => {
      assert(await widthOnceLoaded(tv.locator(".picture img")) > 0);
      await reveal();
    });

    await onCard("a recitation plays from an address that names nobody", 24, async () => {
      await tv.locator(".clip", { hasText: /^12 s$/ }).waitFor();
      await tv.getByRole("button", { name: "Play the clip" }).click();
      await tv.waitForFunction(() => document.querySelector("audio")?.currentTime);
      assert.deepEqual(requested.filter((url) => url.includes("/quran/")), []);
      await reveal();
    });

    await onCard("a song preview streams, and is named only at the reveal", 30, async () => {
      await tv.locator(".clip", { hasText: /^30 s$/ }).waitFor();
      assert.doesNotMatch(await tv.content(), /Song \d/);
      await reveal();
      const credits = await tv.locator(".prompt figcaption a").allInnerTexts();
      assert.match(credits.join(), /^Song \d · Provided courtesy of iTunes$/);
    });

    await browser.close();
    assert.deepEqual(faults, []);
  },
);
