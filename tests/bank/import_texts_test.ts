import assert from "node:assert/strict";
import { strToU8, zipSync } from "fflate";
import * as fc from "fast-check";
import { clipsOf } from "@/lib/bank/import/clip.ts";
import { MAX_FILE_BYTES, MAX_ROWS, MAX_UNPACKED_BYTES } from "@/lib/bank/import/limits.ts";
import { readQuestions } from "@/lib/bank/import/read.ts";
import { reasonFor } from "@/lib/bank/import/row.ts";
import { LANGS } from "@/lib/i18n/lang.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { outcome, read, refusalOf } from "./import_support.ts";

Deno.test("Open Trivia DB: entities are decoded, and a broken item is listed", async () => {
  const results = [{
    type: "multiple",
    difficulty: "hard",
    category: "Science &amp; Nature",
    question: "Who wrote &quot;Caf&eacute;&quot;?",
    correct_answer: "O&#039;Neil",
    incorrect_answers: ["A &lt; B", 7],
  }, { question: "No answer?", incorrect_answers: [] }];
  const file = JSON.stringify({ response_code: 0, results }, null, 2);
  assert.deepEqual(await outcome(file), [[['Who wrote "Café"?', "O'Neil", "A < B", "7"]], [
    [2, "no_answer"],
  ]]);
  const [{ category, difficulty } = {}] = (await read(file)).accepted;
  assert.deepEqual([category, difficulty], ["Science & Nature", "hard"]);
});

Deno.test("Open Trivia DB's Base64 and URL encodings read the same", async () => {
  for (const encode of [btoa, encodeURIComponent]) {
    const [type, question, correct_answer, no] = ["boolean", "Is it so?", "True", "False"]
      .map((text) => encode(text));
    const results = [{ type, question, correct_answer, incorrect_answers: [no] }];
    assert.deepEqual(await outcome(JSON.stringify({ results })), [
      [["Is it so?", "True", "False"]],
      [],
    ]);
  }
});

Deno.test("JSON Lines: a broken line and a foreign picture are skipped", async () => {
  const line = (text: string, media: unknown = null): string =>
    JSON.stringify({ text, answer: 42, wrong: ["7"], media });
  const file = [
    line("Fine?"),
    '{"text": "Cut',
    "",
    line("Foreign?", { picture: { src: "https://example.com/a.png" } }),
    line("Script?", {
      picture: { src: "/media/a.svg", credit: { text: "x", href: "javascript:1" } },
    }),
    line("Odd?", "yes"),
  ].join("\n");
  assert.deepEqual(await outcome(file), [[["Fine?", "42", "7"]], [
    [2, "bad_json"],
    [4, "bad_link"],
    [5, "bad_link"],
    [6, "bad_field"],
  ]]);
});

Deno.test("JSON Lines: a clip's credit and link are checked like a picture's", async () => {
  const src = "https://example.com/a.mp3";
  const file = [
    { src, credit: { text: "Fine", href: "https://example.com/" } },
    { src, credit: { text: "Script", href: "javascript:1" } },
    { src, credit: { text: "x".repeat(70_000) } },
    { src: `${src}${" ".repeat(70_000)}` },
  ].map((audio, n) => JSON.stringify({ text: `Clip ${n}?`, answer: "A", media: { audio } }));
  assert.deepEqual(await outcome(file.join("\n")), [[["Clip 0?", "A"]], [
    [2, "bad_link"],
    [3, "bad_field"],
    [4, "bad_link"],
  ]]);
});

Deno.test("Aiken, with either mark, in Arabic too, and with faults named by line", async () => {
  const file = `A. Lincoln led which country?
A. Peru
B) The US
answer: b

No key here?
A. Yes
B. No
ما لون العشب؟
أ) أخضر
ب) أحمر
الإجابة: أ
Past the end?
A. One
B. Two
ANSWER: D`;
  assert.deepEqual(await outcome(file), [
    [["A. Lincoln led which country?", "The US", "Peru"], ["ما لون العشب؟", "أخضر", "أحمر"]],
    [[6, "no_answer"], [13, "key_not_an_option"]],
  ]);
});

Deno.test("GIFT: titles, comments, escapes, feedback and each kind of question", async () => {
  const file = String.raw`// A comment
$CATEGORY: top/Maths

::Q1:: Is 1 \= 1 \{really\}? {
  =Yes\: always #Of course
  ~No #Think again
}

الشمس نجم. {T}

::Gap:: The {~Amazon =Nile} flows through Cairo.

Two and two? {=four =4}

Year of Hastings? {#1066:0}

[html]<p>Fish &amp; what?</p> {~%100%chips ~%0%rice}

Match. {=cat -> milk =dog -> bone}

Write an essay. {}

Pick both. {~%50%a ~%50%b ~%-100%c}

Unclosed {=a ~b`;
  assert.deepEqual(await outcome(file), [[
    ["Is 1 = 1 {really}?", "Yes: always", "No"],
    ["الشمس نجم.", "صح", "خطأ"],
    ["The _____ flows through Cairo.", "Nile", "Amazon"],
    ["Two and two?", "four"],
    ["Year of Hastings?", "1066"],
    ["Fish & what?", "chips", "rice"],
  ], [[19, "matching"], [21, "no_answer"], [23, "many_right"], [25, "bad_braces"]]]);
  const [{ explanation, category } = {}] = (await read(file)).accepted;
  assert.deepEqual([explanation, category], ["Of course", "Maths"]);
});

Deno.test("a reason is given in each language, with the value at fault", async () => {
  const [skip] = (await read("Question,A,B,Answer\nOne?,x,y,A\nTwo?,x,y,D")).skipped;
  assert.ok(skip);
  const reasons = LANGS.map((lang) => reasonFor(skip, { lang, latinDigits: true }));
  assert.equal(new Set(reasons).size, 3);
  for (const reason of reasons) assert.match(reason, /\u2068D\u2069/);
});

Deno.test("YouTube is known by id or by any of its links, and other clips need https", () => {
  const clip = (video: string, start = "", end = ""): unknown =>
    clipsOf({ audio: "", video, start, end });
  const id = "abcDEF12_-x";
  for (const typed of [id, `youtu.be/${id}`, `https://m.youtube.com/shorts/${id}?si=1`]) {
    assert.deepEqual(clip(typed), { youtube: { id } });
  }
  assert.deepEqual(clip(`https://www.youtube.com/watch?v=${id}&t=1m5s`, "", "١:٣٠"), {
    youtube: { id, t0: 65, t1: 90 },
  });
  assert.deepEqual(clip(id, "20", "10"), { fault: "bad_span" });
  assert.deepEqual(clip(id, "soon"), { fault: "bad_span" });
  for (const value of ["http://example.com/a.mp4", "javascript:alert(1)"]) {
    assert.deepEqual(clip(value), { fault: "bad_link", params: { value } });
  }
});

function workbookOf(sheet: Uint8Array): Uint8Array {
  return zipSync({ "xl/workbook.xml": strToU8("<workbook/>"), "xl/worksheets/sheet1.xml": sheet });
}

Deno.test("a file that cannot be read is refused with its cause", async () => {
  const far = '<row r="900000"><c r="XFD900000"><v>1</v></c></row>';
  const causes: [string | Uint8Array, string][] = [
    [" \n", "bad_empty_file"],
    ["Question,Answer\n", "bad_empty_file"],
    ["Sky?,Blue\nGrass?,Green", "bad_header"],
    ['Question,Answer\nOne?,1\n"Two?,2\nThree?,3', "bad_quote"],
    ['{"results": [{"question": "Cut', "bad_json_file"],
    ['{"results": [{"question": "Comma?",}]}', "bad_json_file"],
    ["%PDF-1.7, and so on", "bad_file_format"],
    [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 1), "bad_old_workbook"],
    [workbookOf(strToU8("<sheet/>")).slice(0, 60), "bad_workbook"],
    [zipSync({ "word/document.xml": strToU8("<w/>") }), "bad_file_format"],
    [workbookOf(strToU8(far)), "workbook_too_wide"],
    [new Uint8Array(MAX_FILE_BYTES + 1), "file_too_large"],
    [`Question,Answer\n${"q,a\n".repeat(MAX_ROWS + 1)}`, "too_many_rows"],
    ['{"text":"q"}\n'.repeat(MAX_ROWS + 1), "too_many_rows"],
  ];
  for (const [file, code] of causes) assert.equal((await refusalOf(file)).code, code);
  assert.deepEqual((await refusalOf('Question,Answer\nOne?,1\n"Two?,2')).params, { row: 3 });
});

Deno.test("a workbook that unpacks too large is refused, even if it misstates its size", async () => {
  const size = MAX_UNPACKED_BYTES + 1;
  const zip = workbookOf(new Uint8Array(size));
  assert.equal((await refusalOf(zip)).code, "workbook_too_large");
  const view = new DataView(zip.buffer);
  for (let at = 0; at < zip.length - 4; at++) {
    if (view.getUint32(at, true) === size) view.setUint32(at, 100, true);
  }
  assert.equal((await refusalOf(zip)).code, "workbook_too_large");
});

Deno.test("no text throws, and whatever is accepted is a whole question", async () => {
  const piece = fc.constantFrom(
    ...["Question,Answer", "A. x", "B) y", "ANSWER: A", "{=a ~b}", '{"text":"q"', "\n", "\n\n"],
    ...`{}=~#:",;\\ س٢\0`,
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 30, size: "max" }), async (pieces) => {
      const reading = await readQuestions(strToU8(pieces.join("")));
      if (reading instanceof Refusal) return;
      for (const { text, answer, wrong } of reading.accepted) {
        assert.ok(text && answer && !wrong.includes(answer));
      }
    }),
    { seed: 2, numRuns: 1000 },
  );
});
