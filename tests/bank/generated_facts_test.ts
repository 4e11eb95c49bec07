import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { type Draft, linesOf } from "@/lib/bank/generated/draft.ts";
import { GENERATORS } from "@/lib/bank/generated/mod.ts";
import { same } from "@/lib/bank/generated/phrase.ts";
import { readTable } from "@/lib/bank/generated/table.ts";
import type { QuestionLine, Wording } from "@/lib/bank/question.ts";
import { LANGS } from "@/lib/i18n/lang.ts";
import { questionMedia } from "@/tools/assets/question_media.ts";

const STATIC = new URL("../../static/", import.meta.url);

function generate(): QuestionLine[] {
  return Object.values(GENERATORS).flatMap((read) => read());
}

const lines = generate();

function english(text: string): Wording {
  const wording = lines.find(({ en }) => en?.text === text)?.en;
  assert.ok(wording, `nothing asks "${text}"`);
  return wording;
}

function draft(change: Partial<Draft>): Draft {
  const wording = { text: same("Which?"), answer: same("Right"), explanation: same("Because.") };
  return { template: "t", key: "k", level: 1, rivals: [1, 2, 3].map(same), ...wording, ...change };
}

Deno.test("every run makes the same questions", () => {
  assert.deepEqual(generate(), lines);
});

Deno.test("an id outlives a change of wording, and of the questions around it", () => {
  const [before] = linesOf("c", [draft({})]);
  const [, after] = linesOf("c", [draft({ key: "new" }), draft({ text: same("Well?"), level: 5 })]);
  assert.equal(after?.id, before?.id);
});

Deno.test("a question that names its answer is left out, unless it lists its options", () => {
  const text = same("Right or 1, 2, 3?");
  assert.deepEqual(linesOf("c", [draft({ text })]), []);
  assert.deepEqual(linesOf("c", [draft({ text, listsOptions: true })])[0]?.tags, ["lists-options"]);
});

Deno.test("too few different wrong options is an error", () => {
  const rivals = [1, 2, 2, "Right"].map(same);
  assert.throws(() => linesOf("c", [draft({ rivals })]), /too few wrong options/);
});

Deno.test("no wording has a gap where a value should be", () => {
  const gap = /[{}]|undefined|NaN|«»|“”| {2}|^ | $/;
  const gappy = lines.flatMap((line) => LANGS.map((lang) => line[lang]))
    .flatMap((w) => [w?.text, w?.answer, w?.explanation, ...w?.wrong ?? []])
    .filter((part) => !part || gap.test(part));
  assert.deepEqual(gappy, []);
});

Deno.test("a team has the name of its day", () => {
  assert.equal(english("Which national team won the 1990 World Cup?").answer, "West Germany");
  assert.equal(english("Which national team won Euro 1996?").answer, "Germany");
});

Deno.test("the surahs add up to the 6,236 verses of the Kufan count, in order", () => {
  const surahs = readTable("surahs");
  assert.equal(surahs.reduce((sum, row) => sum + row.number("verses"), 0), 6236);
  assert.ok(surahs.every((row, index) => row.number("number") === index + 1));
  assert.equal(english("Which surah comes just before An-Nas in the Quran?").answer, "Al-Falaq");
});

Deno.test("no option names a juz that does not exist", () => {
  const options = lines.filter(({ template }) => template === "surah-juz")
    .flatMap(({ en }) => en?.wrong.map(Number) ?? []);
  assert.deepEqual([Math.min(...options), Math.max(...options)], [1, 30]);
});

Deno.test("a border is listed from both sides", () => {
  const rows = readTable("borders");
  const borders = new Set(
    rows.flatMap((row) => row.list("neighbours").map((code) => `${row.text("code")} ${code}`)),
  );
  const oneSided = [...borders].filter((pair) => !borders.has(pair.split(" ").reverse().join(" ")));
  assert.deepEqual(oneSided, []);
});

Deno.test("a team that loses a knockout match does not win that tournament", () => {
  const key = (cup: string, year: string, team: string): string => [cup, year, team].join();
  const finalists = readTable("tournaments").flatMap((row) =>
    ["winner", "runner_up"].map((place) => key(row.text("cup"), row.text("year"), row.text(place)))
  );
  const out = readTable("matches").filter((row) => row.text("round") !== "group")
    .map((row) => key(row.text("cup"), row.text("year"), row.text("loser")));
  assert.deepEqual(out.filter((team) => finalists.includes(team)), []);
  assert.equal(new Set(out).size, out.length);
});

Deno.test("the earliest or latest event is so by the years in the table", () => {
  const yearOf = new Map(
    readTable("events").map((row) => [row.text("ar"), row.number("year")]),
  );
  for (const [template, direction] of [["earliest-event", 1], ["latest-event", -1]] as const) {
    const asked = lines.filter((line) => line.template === template);
    assert.ok(asked.length > 0);
    for (const { ar } of asked) {
      const [year = NaN, ...others] = [ar?.answer ?? "", ...ar?.wrong ?? []]
        .map((event) => yearOf.get(event) ?? NaN);
      assert.ok(others.every((other) => (other - year) * direction > 0), ar?.text);
    }
  }
});

Deno.test("every picture is one that the build makes", async () => {
  const built = await questionMedia();
  const shown = lines.flatMap(({ media }) => [media?.picture?.src, media?.shape?.src])
    .filter((src) => src !== undefined);
  assert.deepEqual(new Set(shown), new Set(built.keys()));
});

Deno.test("the clips on disk are those that questions play, and fit in 2 MB", () => {
  const played = lines.flatMap(({ media }) => media?.audio?.src ?? []);
  const stored = readdirSync(new URL("media/", STATIC)).map((name) => `/media/${name}`);
  assert.deepEqual(played.toSorted(), stored.toSorted());
  const sizes = stored.map((path) => statSync(new URL(`.${path}`, STATIC)).size);
  assert.ok(Math.min(...sizes) > 10_000);
  assert.ok(sizes.reduce((sum, size) => sum + size) <= 2_000_000);
});
