import assert from "node:assert/strict";
import { STREAMED } from "@/lib/bank/streamed.ts";
import { savePicture } from "@/lib/pictures/store.ts";
import { openSite } from "../support/site.ts";
import { mp3, png } from "./support/files.ts";
import { StandIn } from "./support/stand_in.ts";

function firstClip(category: string): string {
  return STREAMED[category]?.()[0]?.line.media?.audio?.src ?? assert.fail(category);
}

Deno.test("a found picture is served by its own path alone, typed by its content", async () => {
  await using site = await openSite();
  const { get } = site.visitor();
  const { status, headers } = await get(await savePicture(site.services.kv, png()));
  assert.deepEqual([status, headers.get("content-type")], [200, "image/png"]);
  for (const id of ["a".repeat(24), "lion.png", "a".repeat(3000)]) {
    assert.equal((await get(`/pictures/${id}`)).status, 404);
  }
});

Deno.test("a recitation is served in ranges, with nothing that names its reciter", async () => {
  await using standIn = new StandIn();
  await using site = await openSite({ env: standIn.settings(["quran"]) });
  const { get } = site.visitor();
  const { status, headers } = await get(firstClip("reciters"), { headers: { range: "bytes=4-9" } });
  assert.deepEqual(
    [status, headers.get("content-type"), headers.get("content-range")],
    [206, "audio/mpeg", `bytes 4-9/${mp3(12).length}`],
  );
  assert.doesNotMatch(JSON.stringify([...headers]), /alafasy/);
  assert.equal((await get("/clips/unknown")).status, 404);
  assert.equal(standIn.calls.length, 1);
});

Deno.test("a song redirects to its preview, or is a 503 while the service is down", async () => {
  await using standIn = new StandIn();
  await using site = await openSite({ env: standIn.settings(["itunes"]) });
  const { get } = site.visitor();
  standIn.faults.itunes = () => new Response("", { status: 500 });
  assert.equal((await get(firstClip("singers"))).status, 503);
  assert.match(site.services.faults.splice(0).join(), /^itunes_unavailable/);
  delete standIn.faults.itunes;
  site.clock.advance(60_000);
  assert.equal((await get(firstClip("singers"))).location, `${standIn.origin}/previews/0.mp3`);
});

Deno.test("the set-up page lists a streamed category only once its service has answered", async () => {
  await using standIn = new StandIn();
  await using site = await openSite({ env: standIn.settings(["quran"]) });
  const listed = async (): Promise<string[]> =>
    (await site.visitor().get("/board")).text.match(
      /(?<=name="category" value=")(reciters|singers)/g,
    ) ?? [];
  assert.deepEqual(await listed(), []);
  await site.services.outside.background.idle();
  assert.deepEqual(await listed(), ["reciters"]);
});

Deno.test("the policy lets in outside clips and YouTube, and no outside picture", async () => {
  await using site = await openSite();
  const policy: string = (await site.visitor().get("/")).headers.get("content-security-policy") ??
    "";
  assert.deepEqual(policy.split("; ").filter((rule) => /https?:/.test(rule)).toSorted(), [
    "frame-src https://www.youtube-nocookie.com",
    "media-src 'self' blob: https:",
  ]);
});
