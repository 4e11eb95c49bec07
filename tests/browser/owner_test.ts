import assert from "node:assert/strict";
import { keys } from "@/lib/staff/store.ts";
import { member } from "../accounts/support.ts";
import { smallLibrary } from "../solo/support.ts";
import { assertSound, browserTest, codeOf, HOST, PHONE, TV } from "../support/browser.ts";

browserTest(
  "an owner's tag and picture reach the TV, and the visit reaches the dashboard",
  async ({ site, device }) => {
    const { playerId, cookies } = await member(site, "Amal");
    await site.services.kv.set(keys.role(playerId), "owner");
    const owner = await device({ ...PHONE, viewport: { width: 320, height: 700 }, lang: "ar" });
    await owner.context().addCookies(
      [...cookies].map(([name, value]) => ({ name, value, domain: HOST, path: "/" })),
    );

    await owner.goto("/admin/settings/tags");
    await owner.locator("[name=text]").first().fill("المضيفة");
    await owner.keyboard.press("Enter");
    await owner.locator(".name-tag.is-owner").waitFor();
    const upload = async (buffer) => {
      await owner.locator("[type=file]").setInputFiles({
        name: "me.png",
        mimeType: "image/png",
        buffer,
      });
      await owner.locator("[enctype] .primary").click();
    };
    await upload((await owner.screenshot()).subarray(40));
    await owner.getByRole("alert").waitFor();
    await upload(await owner.screenshot());
    await owner.locator(".portrait").waitFor();

    await owner.goto("/play/likely");
    await owner.locator("[name=name]").fill("أمل");
    await owner.locator("form .primary").click();
    await owner.locator(".room").waitFor();
    const tv = await device(TV);
    await tv.goto(`/tv/${codeOf(owner)}`);
    assert.equal(await tv.locator(".roster .name-tag.is-owner").textContent(), "المضيفة");
    const size = await tv.locator(".roster .portrait").evaluate(async (image) => {
      await image.decode();
      return [image.naturalWidth, image.naturalHeight];
    });
    assert.deepEqual(size, [160, 160]);

    await owner.goto("/admin");
    assert.equal(await owner.locator(".figures dd").first().textContent(), "٢");
    await assertSound(owner);
  },
  { library: smallLibrary() },
);
