import { confirm, type Holder } from "@/lib/accounts/credentials.ts";
import { hashPassword, isPassword } from "@/lib/accounts/passwords.ts";
import { takeFrom } from "@/lib/accounts/throttle.ts";
import { changeFamily } from "@/lib/family/change.ts";
import { digitsIn, newPinFrom } from "@/lib/family/details.ts";
import { PIN_GUESSES } from "@/lib/family/limits.ts";
import { keys } from "@/lib/family/store.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";

/** `null` for the right PIN. A guess is counted before it is checked, so a burst counts in full. */
export async function checkPin(
  services: Basics,
  family: string,
  typed: string,
): Promise<Refusal | null> {
  const { kv } = services;
  const refusal = await takeFrom(services, keys.pinTries(family), PIN_GUESSES);
  if (refusal) return refusal;
  const { value: hash } = await kv.get<string>(keys.pin(family));
  if (!await isPassword(digitsIn(typed), hash)) return refuse("wrong_pin");
  await kv.delete(keys.pinTries(family));
  return null;
}

/** It takes the account's password and not the old PIN, so it also mends a forgotten or locked one. */
export async function resetPin(
  services: Basics,
  holder: Holder,
  typed: { pin: string; current: string },
): Promise<Refusal | null> {
  const pin = newPinFrom(typed.pin);
  if (pin instanceof Refusal) return pin;
  const confirmed = await confirm(services, holder, typed.current);
  if (confirmed instanceof Refusal) return confirmed;
  const hash = await hashPassword(pin);
  const family = holder.device.player;
  return changeFamily(services, { family, act: "pin_changed" }, (commit) => {
    commit.set(keys.pin(family), hash).delete(keys.pinTries(family));
    return null;
  });
}
