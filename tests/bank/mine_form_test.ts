import assert from "node:assert/strict";
import { HttpError } from "fresh";
import { lineOf } from "@/lib/bank/import/lines.ts";
import { isFault } from "@/lib/bank/import/row.ts";
import { entryFrom, formOf, readQuestionForm } from "@/lib/bank/mine/question_form.ts";
import type { QuestionLine } from "@/lib/bank/question.ts";
import { uploadPath } from "@/lib/bank/uploads/path.ts";
import { readMultipart } from "@/lib/web/multipart.ts";

const PICTURE = uploadPath("a".repeat(24));

function typed(query: string): ReturnType<typeof entryFrom> {
  return entryFrom(readQuestionForm(new URLSearchParams(`text=Who?&answer=Me&${query}`)));
}

function covers(...sides: string[]): string {
  return `picture=${PICTURE}&${new URLSearchParams(sides.map((side) => ["cover", side]))}`;
}

Deno.test("covers take any digits, skip blank rows, and end at the picture's edge", () => {
  assert.partialDeepStrictEqual(typed(covers("١٠", "80%", "20,5", "50", "", "", "", "")), {
    media: { picture: { src: PICTURE, hide: [[10, 80, 20.5, 20]] } },
  });
  for (const width of ["", "0", "101", "wide"]) {
    assert.deepEqual(typed(covers("1", "1", width, "1")), { fault: "bad_cover" });
  }
});

Deno.test("a removed picture takes its covers with it, and another site's is never taken", () => {
  for (const query of [`${covers("x", "", "", "")}&pictureRemoved=on`, "picture=//example.com/a"]) {
    const entry = typed(query);
    assert.deepEqual(!isFault(entry) && entry.media, {});
  }
});

Deno.test("saving a question unchanged keeps what the form does not show", () => {
  const line: QuestionLine = {
    id: "q",
    fact: "q",
    difficulty: "extreme_hard",
    media: {
      picture: { src: "/media/map.svg", pin: [1, 2], hide: [[1, 2, 3, 4]] },
      audio: { src: "/media/oud.mp3", t0: 1.5 },
    },
    en: { text: "Where?", answer: "Here", wrong: ["There"], accepted: ["Home", "Near"] },
  };
  const entry = entryFrom(formOf(line), line);
  assert.deepEqual(!isFault(entry) && lineOf([{ ...entry, lang: "en" }], "q"), line);
});

Deno.test("a file past its limit is cut short, and the fields after it survive", async () => {
  const body = new FormData();
  body.append("file", new File([new Uint8Array(300_000)], "أسئلة.csv"));
  body.append("text", "سؤال");
  const post = (init: RequestInit): ReturnType<typeof readMultipart> =>
    readMultipart(new Request("http://here/", { method: "POST", ...init }), {
      files: 1,
      fileBytes: 1000,
    });
  const { fields, files } = await post({ body });
  assert.deepEqual(
    [fields.get("text"), files.get("file")?.name, files.get("file")?.bytes.length],
    ["سؤال", "أسئلة.csv", 1001],
  );
  const cut = '--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\nhalf';
  const headers = { "content-type": "multipart/form-data; boundary=b" };
  for (const init of [{ body: cut, headers }, { body: "plain" }]) {
    await assert.rejects(post(init), (error) => error instanceof HttpError && error.status === 400);
  }
});
