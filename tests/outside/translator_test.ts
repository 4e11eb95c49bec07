import assert from "node:assert/strict";
import type { Wording } from "@/lib/bank/question.ts";
import { boardCategories } from "@/lib/board/offer.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { MINUTE } from "@/lib/platform/clock.ts";
import { type Reply, UNAVAILABLE } from "@/lib/platform/remote.ts";
import type { Translation } from "@/lib/translation/translator.ts";
import type { Responder } from "./support/stand_in.ts";
import { openWorld, type World } from "./support/world.ts";

const PLANET: Wording = { text: "ما أكبر كوكب؟", answer: "المشتري", wrong: ["زحل", "المريخ"] };

function translate(
  { services }: World,
  wording = PLANET,
  lang: Lang = "en",
): Promise<Reply<Translation>> {
  return services.outside.translator?.translate(wording, lang) ?? assert.fail("no translator");
}

Deno.test("a question and its answer go in one request, and come back marked", async () => {
  await using world = await openWorld(["translator"], { settings: { LAMMA_TRANSLATE_KEY: "k" } });
  assert.deepEqual(await translate(world, { ...PLANET, explanation: "غازي." }), {
    text: "en: ما أكبر كوكب؟",
    answer: "en: المشتري",
    wrong: ["en: زحل", "en: المريخ"],
    explanation: "en: غازي.",
    machineTranslated: true,
  });
  const q = ["ما أكبر كوكب؟", "المشتري", "زحل", "المريخ", "غازي."];
  assert.deepEqual(world.standIn.calls.map(({ url, body }) => [url.pathname, JSON.parse(body)]), [
    ["/translator/translate", { q, source: "ar", target: "en", format: "text", api_key: "k" }],
  ]);
});

Deno.test("a translation is cached by language and wording", async () => {
  await using world = await openWorld(["translator"]);
  assert.deepEqual(await translate(world), await translate(world));
  assert.equal(world.standIn.calls.length, 1);
  await translate(world, PLANET, "fa");
  await translate(world, { ...PLANET, text: "ما أضخم كوكب؟" });
  assert.equal(world.standIn.calls.length, 3);
});

Deno.test("a wrong option that translates to the answer is dropped", async () => {
  await using world = await openWorld(["translator"]);
  const translatedText = ["Largest planet?", "Jupiter", "jupiter", "Mars"];
  world.standIn.faults.translator = () => Response.json({ translatedText });
  const translation = await translate(world);
  assert.deepEqual(translation !== UNAVAILABLE && translation?.wrong, ["Mars"]);
});

Deno.test("an empty translation is a miss, and is cached", async () => {
  await using world = await openWorld(["translator"]);
  world.standIn.faults.translator = () =>
    Response.json({ translatedText: ["Which?", " ", "", ""] });
  assert.deepEqual([await translate(world), await translate(world)], [null, null]);
  assert.equal(world.standIn.calls.length, 1);
});

const FAULTS: Record<string, Responder> = {
  "a 429": () => Response.json({ error: "Slowdown" }, { status: 429 }),
  "a refused key": () => Response.json({ error: "Invalid API key" }, { status: 403 }),
  "a reply with parts missing": () => Response.json({ translatedText: ["Which?"] }),
  "a broken reply": () => new Response("<html>"),
};
for (const [name, fault] of Object.entries(FAULTS)) {
  Deno.test(`${name} from the translator is not cached`, async () => {
    await using world = await openWorld(["translator"]);
    world.standIn.faults.translator = fault;
    assert.equal(await translate(world), UNAVAILABLE);
    delete world.standIn.faults.translator;
    world.clock.advance(MINUTE);
    const translation = await translate(world);
    assert.equal(translation !== UNAVAILABLE && translation?.answer, "en: المشتري");
  });
}

Deno.test("Arabic-only categories are offered in other languages only with a translator", async () => {
  const offers = ({ services }: World): Promise<boolean[]> =>
    Promise.all((["ar", "en", "fa"] as const).map(async (lang) => {
      const shelves = await boardCategories(services, lang, "host");
      return shelves.some(({ category }) => category.id === "animals");
    }));
  await using without = await openWorld([]);
  assert.deepEqual(await offers(without), [true, false, false]);
  await using configured = await openWorld(["translator"]);
  assert.deepEqual(await offers(configured), [true, true, true]);
});
