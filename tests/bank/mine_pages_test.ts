import assert from "node:assert/strict";
import { MAX_FILE_BYTES } from "@/lib/bank/import/limits.ts";
import { RATES } from "@/lib/bank/mine/limits.ts";
import { range } from "@/lib/platform/list.ts";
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
