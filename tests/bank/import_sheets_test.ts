import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { stringify } from "csv-stringify/sync";
import { outcome, read, singleByte, workbook } from "./import_support.ts";

const HEADER = ["السؤال", "الإجابة", "خطأ 1", "خطأ 2", "خطأ 3"];
const ROWS = [
  ["ما عاصمة قطر؟", "الدوحة", "الوكرة", "الخور", "مسيعيد"],
  ["كم ضلعًا للمسدّس, تقريبًا; أو تمامًا؟", "6", "5", "7", "8"],
  ['من قال "وجدتها"؟', "أرخميدس", "إقليدس", "طاليس", "فيثاغورس"],
];
const CLEAN = stringify([HEADER, ...ROWS]);
const utf16 = (text: string): Buffer => Buffer.from(text, "utf16le");

const SAVED_AS: Record<string, string | Uint8Array> = {
  "a clean file": CLEAN,
  "semicolons": stringify([HEADER, ...ROWS], { delimiter: ";" }),
  "semicolons under Excel's hint": `sep=;\n${stringify([HEADER, ...ROWS], { delimiter: ";" })}`,
  "a byte-order mark and CRLF": `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`,
  "old Mac line ends": CLEAN.replaceAll("\n", "\r"),
  "Excel's Unicode text": utf16(`\ufeff${stringify([HEADER, ...ROWS], { delimiter: "\t" })}`),
  "big-endian UTF-16": utf16(`\ufeff${CLEAN}`).swap16(),
  "UTF-16 with no mark": utf16(CLEAN),
  "Windows-1256": singleByte(CLEAN, "windows-1256"),
  "a title above the header": `مسابقة رمضان, الليلة الأولى\n\n${CLEAN}`,
  "a chat's code fence": `\`\`\`csv\n${CLEAN}\`\`\`\n`,
  "a stray zero byte": CLEAN.replace("قطر", "قط\0ر"),
  "tabs around empty cells": stringify([HEADER, ...ROWS].map((row, n) => [n ? "" : "#", ...row]), {
    delimiter: "\t",
  }),
  "empty rows": CLEAN.replaceAll("\n", "\n,,,,\n\n"),
  "Arabic digits": CLEAN.replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩".charAt(+digit)),
  "Persian digits": CLEAN.replace(/\d/g, (digit) => "۰۱۲۳۴۵۶۷۸۹".charAt(+digit)),
  "English headers in any case": stringify([
    [" QUESTION ", "correct_answer", "Wrong1", "wrong 2", "Incorrect Answer 3"],
    ...ROWS,
  ]),
  "other columns, in another order": stringify(
    [HEADER, ...ROWS].map(([text, ...rest], n) => [...rest.toReversed(), n || "م", text]),
  ),
  "a header repeated half way": stringify([HEADER, ...ROWS.slice(0, 1), HEADER, ...ROWS.slice(1)]),
  "a workbook with numbers for answers": await workbook([
    ["مسابقة"],
    [],
    HEADER,
    ...ROWS.map((row) => row.map((cell) => Number(cell) || cell)),
  ]),
};

for (const [name, file] of Object.entries(SAVED_AS)) {
  Deno.test(`a sheet reads the same with ${name}`, async () => {
    assert.deepEqual(await outcome(file), [ROWS, []]);
  });
}

Deno.test("a Western file keeps its accents", async () => {
  const file = singleByte("Question,Answer\nCapital of Colombia?,Bogotá", "windows-1252");
  assert.deepEqual(await outcome(file), [[["Capital of Colombia?", "Bogotá"]], []]);
});

Deno.test("one damaged byte costs one row", async () => {
  const file = Buffer.concat([Buffer.from(`${CLEAN}سؤال`), Buffer.of(0xff), Buffer.from(",جواب")]);
  assert.deepEqual(await outcome(file), [ROWS, [[5, "lost_letters"]]]);
});

Deno.test("each unusable row is listed by its number in the spreadsheet", async () => {
  const file = [
    "Title",
    "Question,Answer,Wrong 1",
    '"Two\nlines?",Yes,No',
    "",
    "No answer?,,x",
    ",Orphan,",
    "Both?,Same,Same",
    "two lines?,Yes,No",
    `${"x".repeat(601)},y,`,
    "?? ????? ????,????,",
    "Pi, roughly?,3,4",
  ].join("\n");
  assert.deepEqual(await outcome(file), [[["Two lines?", "Yes", "No"]], [
    [5, "no_answer"],
    [6, "no_text"],
    [7, "right_and_wrong"],
    [8, "repeated"],
    [9, "long_text"],
    [10, "lost_letters"],
    [11, "extra_cells"],
  ]]);
});

Deno.test("the right option can be named by letter, number or text", async () => {
  const header = "السؤال,الخيار الأول,الخيار الثاني,الخيار الثالث,الإجابة الصحيحة";
  for (const key of ["ب", "b", "٢", "2.0", "الخيار الثاني", "أزرق", "ازرق"]) {
    const [accepted] = await outcome(`${header}\nلون السماء؟,أحمر,أزرق,أخضر,${key}`);
    assert.deepEqual(accepted, [["لون السماء؟", "أزرق", "أحمر", "أخضر"]], key);
  }
});

Deno.test("a key that reads both ways follows its sheet, and is never guessed", async () => {
  const sheet = "Question,A,B,C,Answer\n1+1?,2,3,4,2\n";
  assert.deepEqual(await outcome(sheet), [[], [[2, "unclear_key"]]]);
  assert.equal((await read(`${sheet}Sky?,Red,Blue,Green,Blue`)).accepted[0]?.answer, "2");
  assert.equal((await read(`${sheet}Sky?,Red,Blue,Green,2`)).accepted[0]?.answer, "3");
});

Deno.test("options that never hold the answer are the wrong ones", async () => {
  assert.deepEqual(await outcome("Question,Answer,Option 1,Option 2\nSky?,Blue,Red,Green"), [
    [["Sky?", "Blue", "Red", "Green"]],
    [],
  ]);
});

Deno.test("options that differ only in a vowel mark stay apart", async () => {
  const [accepted] = await outcome("السؤال,أ,ب,الإجابة\nقرأتُ …,الكتابُ,الكتابَ,الكتابَ");
  assert.deepEqual(accepted, [["قرأتُ …", "الكتابَ", "الكتابُ"]]);
});

Deno.test("a workbook's cells read as they are shown", async () => {
  const { accepted } = await read(
    await workbook([
      ["Question", "Answer"],
      ["Sum?", 0.1 + 0.2],
      ["Zero?", 0],
      ["Share?", { value: 0.71, format: "0%" }],
      ["Day?", { value: new Date("1969-07-20"), format: "dd/mm/yyyy" }],
      ["So?", false],
    ]),
  );
  assert.deepEqual(accepted.map(({ answer }) => answer), [
    "0.3",
    "0",
    "71%",
    "1969-07-20",
    "FALSE",
  ]);
});

Deno.test("every sheet with a header is read, and a skipped row names its sheet", async () => {
  const header = ["Question", "Answer"];
  const { accepted, skipped } = await read(
    await workbook([["Read me"]], [header, ["One?", 1]], [header, ["Two?", 2], ["Three?"]]),
  );
  assert.deepEqual(accepted.map(({ text }) => text), ["One?", "Two?"]);
  assert.deepEqual(skipped, [{ row: 3, sheet: "S3", fault: "no_answer" }]);
});

Deno.test("Kahoot's sheet: a header in row 8, numbered empty rows, several right", async () => {
  const answers = [1, 2, 3, 4].map((n) => `Answer ${n} - max 75 characters`);
  const file = await workbook([
    [],
    [null, "Quiz template"],
    [null, "Add questions, at least two answer alternatives, and a time limit."],
    ...[[], [], [], []],
    [null, "Question - max 120 characters", ...answers, "Time limit (sec) – 5, 10, 20"]
      .concat("Correct answer(s) - choose at least one"),
    [1, "2 + 1?", 2, 3, 4, 1, 20, 2],
    [2, "A prime?", 4, 5, 6, 7, 20, "2,4"],
    [3, "Key past the options?", "Yes", "No", null, null, 20, 4],
    [4, null, null, null, null, null, 20],
    [5],
  ]);
  assert.deepEqual(await outcome(file), [
    [["2 + 1?", "3", "2", "4", "1"], ["A prime?", "5", "4", "6"]],
    [[11, "key_not_an_option"]],
  ]);
  assert.deepEqual((await read(file)).accepted[1]?.accepted, ["7"]);
});

Deno.test("Quizizz's sheet: instructions in row 2, typed answers, polls, picture links", async () => {
  const file = [
    "Question Text,Question Type,Option 1,Option 2,Option 3,Option 4,Option 5,Correct Answer," +
    "Time in seconds,Image Link,Answer explanation",
    "Text of the question (required),Type of question,Text for option 1,,,,,The right one,,,",
    "Largest ocean?,Multiple Choice,Indian,Pacific,,,,2,30,https://example.com/a.png,It is huge.",
    "H2O is …,Fill-in-the-Blank,water,ice,,,,,30,,",
    "Your favourite?,Poll,Tea,Coffee,,,,,30,,",
  ].join("\n");
  assert.deepEqual(await outcome(file), [
    [["Largest ocean?", "Pacific", "Indian"], ["H2O is …", "water"]],
    [[5, "unplayable_type"]],
  ]);
  const [{ needsPicture, media, explanation } = {}] = (await read(file)).accepted;
  assert.deepEqual([needsPicture, media, explanation], [true, {}, "It is huge."]);
});

Deno.test("Blooket's sheet: a title record, and line breaks in the header", async () => {
  const file = '"Blooket\nImport Template",,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,' +
    '"Answer 3\n(Optional)","Answer 4\n(Optional)","Time Limit (sec)\n(Max: 300 seconds)",' +
    '"Correct Answer(s)\n(Only include Answer #)"\n1,Half of 4?,2,1,3,4,20,1\n2,,,,,,,\n';
  assert.deepEqual(await outcome(file), [[["Half of 4?", "2", "1", "3", "4"]], []]);
});

Deno.test("difficulty comes from points, a word or a level, and language from letters", async () => {
  const { accepted } = await read(
    "Question,Answer,Difficulty,Points\nWho?,Me,Hard,\nمن هو؟,أنا,,٢٠٠\nاو کیست؟,من,6,\nWhy?,So,,",
  );
  assert.deepEqual(accepted.map(({ difficulty, lang }) => [difficulty, lang]), [
    ["hard", "en"],
    ["easy", "ar"],
    ["very_hard", "fa"],
    [undefined, "en"],
  ]);
});

Deno.test("any cells survive any delimiter and encoding", async () => {
  const unit = fc.constantFrom(..."ab بتج,;\"'|\t😀");
  const cell = fc.string({ unit, maxLength: 8 }).map((text) => `x${text}x`.replace(/\s+/g, " "));
  const rows = fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 5 })
    .map((pairs) => pairs.map(([text, answer], index) => [`${index}${text}`, answer]));
  await fc.assert(
    fc.asyncProperty(
      rows,
      fc.constantFrom(",", ";", "\t"),
      fc.boolean(),
      async (rows, delimiter, wide) => {
        const text = stringify([["Question", "Answer"], ...rows], { delimiter, bom: true });
        assert.deepEqual(await outcome(wide ? utf16(text) : text), [rows, []]);
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});
