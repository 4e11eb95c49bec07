import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { GAMES } from "@/games.ts";
import { catalog, translator } from "@/lib/i18n/translate.ts";

const slotsOf = (message) =>
  [...new Set(JSON.stringify(message).match(/\{(?!count)\w+\}/g))].sort();

Deno.test("every message has the same slots in all three languages", async () => {
  let checked = 0;
  for (const file of readdirSync("content/i18n")) {
    const exported = Object.values(await import(`@/content/i18n/${file}`));
    for (const messages of exported.filter((value) => !Array.isArray(value))) {
      for (const [key, [ar, en, fa]] of Object.entries(messages)) {
        assert.ok(ar && en && fa, `${file} ${key}`);
        assert.deepEqual([slotsOf(ar), slotsOf(fa)], [slotsOf(en), slotsOf(en)], `${file} ${key}`);
        checked++;
      }
    }
  }
  assert.ok(checked > 300);
});

Deno.test("every choice in a lobby has its words", () => {
  for (const { id, rules, words } of GAMES.values()) {
    for (const [name, values] of Object.entries(rules.choices ?? {})) {
      assert.ok(words[`setting_${name}`], `${id} ${name}`);
      for (const value of values) {
        assert.ok(typeof value === "number" || words[`${name}_${value}`], `${id} ${name} ${value}`);
      }
    }
  }
});

Deno.test("plurals, digits and names follow the reader", () => {
  const messages = catalog({
    n: [
      { two: "نقطتان", few: "{count} نقاط", other: "{count} نقطة" },
      "{count} for {name}",
      "{count} امتیاز",
    ],
  });
  const say = (lang, count, latinDigits = false) =>
    translator(messages, { lang, latinDigits })("n", { count, name: "سارة" });
  assert.deepEqual([say("ar", 2), say("ar", 5), say("ar", 11, true), say("fa", 45), say("en", 1)], [
    "نقطتان",
    "٥ نقاط",
    "11 نقطة",
    "۴۵ امتیاز",
    "1 for \u2068سارة\u2069",
  ]);
  assert.equal(
    translator(messages, { lang: "ar", latinDigits: false }).digits("H2O و3.5"),
    "H2O و٣٫٥",
  );
});

Deno.test("a sum turns to run from the right with Arabic digits, and with no others", () => {
  const shown = (lang, latinDigits, sum) =>
    translator({}, { lang, latinDigits }).digits(`\u2066${sum}\u2069`);
  assert.equal(shown("ar", false, "(9 − 3) ÷ 2"), "\u2067(٩ − ٣) ÷ ٢\u2069");
  assert.equal(shown("ar", true, "(9 − 3) ÷ 2"), "\u2066(9 − 3) ÷ 2\u2069");
  assert.equal(shown("fa", false, "(9 − 3) ÷ 2"), "\u2066(۹ − ۳) ÷ ۲\u2069");
  assert.equal(shown("ar", false, "H2O"), "\u2066H2O\u2069");
});
