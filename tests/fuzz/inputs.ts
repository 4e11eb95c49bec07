// Bad input. FUZZ_ROUNDS multiplies how much of it the tests send, and FUZZ_SEED changes it.
import * as fc from "fast-check";
import { z } from "zod";

export const ROUNDS = Number(Deno.env.get("FUZZ_ROUNDS") ?? 1);
export const SEED = Number(Deno.env.get("FUZZ_SEED") ?? 1);
export const runs = (count) => ({ seed: SEED, numRuns: count * ROUNDS });

/** Past a KV key's 2,048 bytes, as letters and as digits. */
export const TOO_LONG = ["x".repeat(2100), "9".repeat(2100), "ض".repeat(1100)];

export const AWKWARD = [
  ...TOO_LONG,
  ...[
    "",
    " ",
    "\0",
    "a\0b",
    "a\r\nb: c",
    "\u202e",
    "😀",
    "\ufffd",
    "۱۲",
    "%",
    "%zz",
    "../..",
    "//",
  ],
  ...["__proto__", "constructor", "toString", "null", "[]", "{}", '{"type":1}', "<b>", "{name}"],
  ...["-1", "0", "1", "1.5", "1e309", "NaN", "4294967296", "9007199254740993", "2027-13-45"],
  ...["http://[", "javascript:1", "/\\", "a,b;c", "ar", "on"],
];

export const text = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "binary" }));
export const junk = fc.oneof(text, fc.jsonValue({ maxDepth: 2 }), fc.constant("\ud800"));

function shaped(node) {
  const choices = node.anyOf ?? node.oneOf;
  if ("const" in node) return fc.constant(node.const);
  if (node.enum) return fc.constantFrom(...node.enum);
  if (choices) return fc.oneof(...choices.map(shaped));
  if (node.prefixItems) return fc.tuple(...node.prefixItems.map(nearly));
  if (node.items) {
    const minLength = node.minItems ?? 0;
    const maxLength = Math.min(node.maxItems ?? Infinity, minLength + 3);
    return fc.array(nearly(node.items), { minLength, maxLength });
  }
  if (node.properties) {
    const fields = Object.entries(node.properties).map(([name, one]) => [name, nearly(one)]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: node.required ?? [] });
  }
  if (node.propertyNames) {
    const names = shaped(node.propertyNames).map(String);
    return fc.dictionary(names, nearly(node.additionalProperties), { maxKeys: 3 });
  }
  if (node.type === "integer" || node.type === "number") {
    const least = Math.ceil(Math.max(node.minimum ?? -1, -1));
    const edges = fc.constantFrom(node.minimum ?? -1e300, node.maximum ?? 1e300);
    return fc.oneof({ arbitrary: fc.integer({ min: least, max: least + 4 }), weight: 4 }, edges);
  }
  if (node.type === "boolean") return fc.boolean();
  if (node.type === "null") return fc.constant(null);
  if (node.pattern) return fc.stringMatching(new RegExp(node.pattern, "u"));
  return node.type === "string" ? text : junk;
}

function nearly(node) {
  return fc.oneof({ arbitrary: shaped(node), weight: 20 }, junk);
}

/** Values in the shape of a schema, with junk here and there, so that many get past it. */
export function near(schema) {
  return nearly(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }));
}

const MARKS = [..."\"',;\t\n\r{}[]<>=~#:\\/&%-\0", "\r\n", "::", "&#x110000;", "99999999", "\n\n"];
const encoder = new TextEncoder();

/** One of some samples, with pieces put in, taken out and cut off. */
export function damaged(...samples) {
  const piece = fc.oneof(
    fc.constantFrom(...MARKS, ...AWKWARD).map((mark) => encoder.encode(mark)),
    fc.uint8Array({ maxLength: 4 }),
  );
  const edit = fc.record({
    at: fc.noBias(fc.nat(999)),
    cut: fc.constantFrom(0, 0, 1, 1, 9, 1e6),
    piece,
  });
  return fc.tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([sample, edits]) =>
      edits.reduce((bytes, { at, cut, piece }) => {
        const start = Math.floor(bytes.length * at / 1000);
        return Uint8Array.from([
          ...bytes.subarray(0, start),
          ...piece,
          ...bytes.subarray(start + cut),
        ]);
      }, typeof sample === "string" ? encoder.encode(sample) : sample)
    );
}
