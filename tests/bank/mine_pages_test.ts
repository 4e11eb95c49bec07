import assert from "node:assert/strict";
import { MAX_FILE_BYTES } from "@/lib/bank/import/limits.ts";
import { RATES } from "@/lib/bank/mine/limits.ts";
import { range } from "@/lib/platform/list.ts";
import { member } from "@/tests/accounts/support.ts";
import { openSite } from "@/tests/support/site.ts";

function sending(field: string, bytes: BlobPart, fields: Record<string, string> = {}): RequestInit {
  const body = new FormData();
  body.append(field, new File([bytes], "file"));
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  return { method: "POST", body };
}

Deno.test("another visitor finds none of a host's pages", async () => {
  await using site = await openSite();
  const [host, other] = [site.visitor({}), site.visitor({})];
  const { location: path } = await host.post("/mine", { name: 'Secret"\r\nقائمة' });
  for (const page of [path, `${path}/new`, `${path}/export`, `/mine/import?to=${path?.slice(6)}`]) {
    assert.deepEqual([(await host.get(page)).status, (await other.get(page)).status], [200, 404]);
  }
  assert.equal((await other.post(path, { intent: "delete" })).status, 404);
  assert.doesNotMatch((await other.get("/board")).text, /Secret/);
  const disposition = (await host.get(`${path}/export`)).headers.get("content-disposition");
  assert.match(
    disposition ?? "",
    /^attachment; filename="lamma.csv"; filename\*=UTF-8''Secret[\w%]+\.csv$/,
  );
});

Deno.test("too large a file or picture is refused in the reader's language, keeping the text", async () => {
  await using site = await openSite();
  const host = site.visitor({ lang: "fa" });
  const huge = new Uint8Array(MAX_FILE_BYTES + 1);
  const file = await host.get("/mine/import", sending("file", huge));
  assert.deepEqual([file.status, /از ۲۰ مگابایت/.test(file.text)], [413, true]);

  const { location } = await host.post("/mine", { name: "Photos" });
  huge.set([0xff, 0xd8, 0xff, 0xe0]);
  const typed = { text: "Typed with care?", answer: "Yes" };
  const form = await host.get(`${location}/new`, sending("pictureFile", huge, typed));
  assert.deepEqual([form.status, /از ۱۵ مگابایت/.test(form.text)], [413, true]);
  assert.match(form.text, /Typed with care\?/);
});

Deno.test("an address that sends pictures too fast is told to wait", async () => {
  await using site = await openSite();
  const host = site.visitor({});
  const { location } = await host.post("/mine", { name: "Photos" });
  const send = async (): Promise<number> =>
    (await host.get(`${location}/new`, sending("pictureFile", "text"))).status;
  const statuses = await Array.fromAsync(range(RATES.picture.burst + 1), send);
  assert.deepEqual(statuses.slice(-2), [400, 429]);
});

Deno.test("sums keep their host's digits, and an edit leads back to its page", async () => {
  await using site = await openSite();
  const host = site.visitor({ lang: "en" });
  const sums = range(60).map((n) => `${n} + 1,${n + 1}`);
  const sheet = sending("file", ["Question,Answer", ...sums].join("\n"));
  const { location: preview } = await host.get("/mine/import", sheet);
  const path = (await host.post(preview, { name: "Sums" })).location.split("?")[0];
  await host.post(`${path}/new`, { text: "7 × 8", answer: "56" });
  const [first, second] = [await host.get(path), await host.get(`${path}?page=2`)];
  const text = first.text + second.text;
  assert.deepEqual([text.includes("7 × 8"), text.includes("59 + 1")], [true, true]);

  const editor = second.text.match(`${path}/[\\w-]{22}`)[0];
  const { location } = await host.post(editor, { text: "2 + 2", answer: "4" });
  assert.equal(location, `${path}?page=2&done=saved`);
  assert.match((await host.get(location)).text, /2 \+ 2/);
});

Deno.test("a preview that is gone offers the form for another file", async () => {
  await using site = await openSite();
  const host = site.visitor({ lang: "en" });
  const { location } = await host.get("/mine/import", sending("file", "Question,Answer\n1 + 1,2"));
  await host.post(location, { name: "Sums" });
  for (const { status, text } of [await host.get(location), await host.post(`${location}x`)]) {
    assert.equal(status, 410);
    assert.match(text, /already added.*action="\/mine\/import"/s);
  }
});

Deno.test("a guest is told that an account keeps their categories, and it does", async () => {
  await using site = await openSite();
  const host = site.visitor({ lang: "en" });
  await host.post("/mine", { name: "Trips" });
  assert.match((await host.get("/mine")).text, /only this browser.*href="\/account\/new"/);
  await member(site, "Huda", host);
  assert.match((await host.get("/mine")).text, /Trips.*Your account keeps your categories/s);
});
