import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { writePreferences } from "@/lib/players/preferences.ts";
import { type Profile, profileOf } from "@/lib/players/profile.ts";
import { keys as playerKeys } from "@/lib/players/store.ts";
import type { Services } from "@/lib/services.ts";
import { keys as telegramKeys, preferencesOf } from "@/lib/telegram/store.ts";
import type { SignedIn } from "./create.ts";
import type { Holder, WaysIn } from "./credentials.ts";
import { eraseClosed, planClosing } from "./erase.ts";
import { isPassword } from "./passwords.ts";
import { type Credentials, keys } from "./store.ts";
import { addMiniApp } from "./telegram.ts";
import { forgiveGuesses, takeGuess } from "./throttle.ts";

/** Then every one of its devices was signed in by Telegram, and so can speak for that user. */
export function isTelegramOnly({ hasPassword, providers }: WaysIn): boolean {
  return !hasPassword && providers.join() === "telegram";
}

/**
 * Moves a Telegram user to the account that a name and a password open. The account that Telegram
 * made would have no way in left, so the same commit begins its deletion.
 */
export async function linkTelegram(
  services: Services,
  { device: { player: old }, address }: Holder,
  { name, password }: { name: string; password: string },
): Promise<SignedIn | Refusal> {
  const { kv } = services;
  let oldName = "";
  const outcome = await takeGuess(services, name, address) ?? await retrying(async () => {
    const player = (await kv.get<string>(keys.name(name))).value ?? "";
    const [target, own, profile] = await kv.getMany<[Credentials, Credentials, Profile]>([
      keys.credentials(player),
      keys.credentials(old),
      playerKeys.profile(old),
    ]);
    const [identity, ...others] = own.value?.identities ?? [];
    const isAlone = !own.value?.passwordHash && others.length === 0;
    if (identity?.provider !== "telegram" || !isAlone || !profile.value) {
      return refuse("not_allowed");
    }
    const isRight = await isPassword(password, target.value?.passwordHash ?? null);
    if (!isRight || !target.value) return refuse("wrong_sign_in");
    await forgiveGuesses(services, name, address);
    const { identities } = target.value;
    if (identities.some(({ provider }) => provider === "telegram")) return refuse("has_telegram");
    const shownName = (await profileOf(kv, player))?.name ?? "";
    const preferences = { ...await preferencesOf(kv, old), name: shownName, room: "" };
    const commit = kv.atomic().check(target, own, profile)
      .set(target.key, { ...target.value, identities: [...identities, identity] })
      .set(keys.identity(identity), player)
      .set(telegramKeys.chat(player), Number(identity.subject))
      .set(telegramKeys.preferences(player), writePreferences(preferences));
    oldName = profile.value.name;
    const refusal = await planClosing(services, commit, old, oldName);
    if (refusal) return refusal;
    const token = await addMiniApp(services, commit, player);
    return (await commit.commit()).ok ? { token } : CONFLICT;
  });
  if ("token" in outcome) await eraseClosed(services, old, oldName);
  return outcome;
}
