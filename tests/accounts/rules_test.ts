import assert from "node:assert/strict";
import { detailsFrom } from "@/lib/accounts/details.ts";
import { hashPassword, isPassword, passwordFault } from "@/lib/accounts/passwords.ts";
import { hashRecoveryCode, newRecoveryCode } from "@/lib/accounts/recovery_code.ts";
import { networkOf } from "@/lib/accounts/throttle.ts";
import { monthAndYear } from "@/lib/i18n/dates.ts";
import { LANGS } from "@/lib/i18n/lang.ts";
import { dayOf, monthOf, nextDayAt } from "@/lib/platform/days.ts";
import { parseSettings } from "@/lib/platform/settings.ts";
import { deviceLabel } from "@/lib/players/device_label.ts";
import { mayBeRanked } from "@/lib/players/profile.ts";

const NOW = Date.UTC(2027, 5, 15);

Deno.test("rankings take 16 and over, and 13 to 15 only with a parent", () => {
  const ranked = (birthMonth, hasParent) => mayBeRanked({ birthMonth, hasParent }, NOW);
  const months = ["2011-05", "2011-06", "2014-05", "2014-06", null];
  assert.deepEqual(months.map((month) => ranked(month, false)), [true, false, false, false, false]);
  assert.deepEqual(months.map((month) => ranked(month, true)), [true, true, true, false, false]);
  assert.equal(mayBeRanked(null, NOW), false);
});

Deno.test("an account needs a real month of birth, 13 whole years ago", () => {
  for (
    const [year, month, outcome] of [
      ["2014", "5", "2014-05"],
      ["2014", "6", "too_young"],
      ["2027", "6", "too_young"],
      ["2027", "7", "bad_birth_month"],
      ["1900", "1", "bad_birth_month"],
      ["1990", "13", "bad_birth_month"],
      ["", "", "bad_birth_month"],
    ]
  ) {
    const details = detailsFrom({ name: "Amal", year, month }, NOW);
    assert.equal(details.code ?? details.birthMonth, outcome);
  }
});

Deno.test("a password is refused when short, long or easy", () => {
  const fault = (password) => passwordFault(password, "Abdullah")?.code;
  for (const password of ["", "seven77", "xyzw".repeat(51)]) {
    assert.equal(fault(password), "bad_password_length");
  }
  for (const password of ["١٢٣٤٥٦٧٨", "aaaabbbb", "Password1", "abdullah1990"]) {
    assert.equal(fault(password), "bad_password_easy", password);
  }
  assert.equal(fault("قمر فوق النخلة"), undefined);
});

Deno.test("a password is salted, and matches whichever digits the keyboard has", async () => {
  const hash = await hashPassword("نخلة ٢٠٢٧ قمر");
  assert.notEqual(hash, await hashPassword("نخلة ٢٠٢٧ قمر"));
  assert.ok(await isPassword("نخلة 2027 قمر", hash));
});

Deno.test("a recovery code survives being copied by hand", () => {
  assert.match(newRecoveryCode(), /^([0-9A-Z]{4}-){4}[0-9A-Z]{4}$/);
  assert.equal(hashRecoveryCode(" abl٢ cdO4"), hashRecoveryCode("AB12-CD04"));
  assert.notEqual(hashRecoveryCode("AB12-CD05"), hashRecoveryCode("AB12-CD04"));
});

Deno.test("an IPv6 network counts as one address", () => {
  assert.equal(networkOf("2001:db8:0:1::5"), networkOf("2001:0db8::1:aaaa:b:c:d"));
  assert.notEqual(networkOf("2001:db8:0:1::5"), networkOf("2001:db8:0:2::5"));
  assert.notEqual(networkOf("::ffff:10.0.0.1"), networkOf("::ffff:10.0.0.2"));
});

Deno.test("a device is named by its browser and system, in our own words", () => {
  assert.deepEqual(
    ["(iPhone; like Mac OS X) CriOS/1 Safari/6", "(Linux; Android) Chrome/1 EdgA/1", "<b>", null]
      .map(deviceLabel),
    ["Chrome · iPhone", "Edge · Android", "", ""],
  );
});

Deno.test("the day turns at the site's midnight, even when the clocks change", () => {
  const riyadh = parseSettings({});
  const midnight = Date.UTC(2027, 0, 31, 21);
  assert.deepEqual([dayOf(midnight - 1, riyadh), monthOf(midnight, riyadh)], [
    "2027-01-31",
    "2027-02",
  ]);
  assert.equal(nextDayAt(midnight - 1, riyadh), midnight);
  assert.equal(nextDayAt(midnight, riyadh), Date.UTC(2027, 1, 1, 21));
  const london = parseSettings({ LAMMA_TIME_ZONE: "Europe/London" });
  assert.equal(nextDayAt(Date.UTC(2027, 2, 28), london), Date.UTC(2027, 2, 28, 23));
});

Deno.test("a bad zone, a short owner's key and half of Google's settings stop the start", () => {
  const bad = {
    LAMMA_TIME_ZONE: "Mars/Base",
    LAMMA_OWNER_KEY: "admin",
    LAMMA_GOOGLE_CLIENT_ID: "x",
  };
  for (const [name, value] of Object.entries(bad)) {
    assert.throws(() => parseSettings({ [name]: value }), new RegExp(name));
  }
});

Deno.test("a profile's first month is named before its year, in each calendar", () => {
  const named = LANGS.map((lang) =>
    monthAndYear(Date.UTC(2027, 0, 10), { lang, latinDigits: true })
  );
  assert.deepEqual(named, ["يناير 2027", "January 2027", "دی 1405"]);
});
