import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { addDevice, type Device } from "@/lib/players/devices.ts";
import { newGuest } from "@/lib/players/guest.ts";
import { DEFAULT_PREFERENCES, writePreferences } from "@/lib/players/preferences.ts";
import { type Profile, profileOf } from "@/lib/players/profile.ts";
import { indexName } from "@/lib/players/search.ts";
import { keys as playerKeys } from "@/lib/players/store.ts";
import { refreshRankings } from "@/lib/ranking/member.ts";
import type { Directory } from "@/lib/telegram/commands.ts";
import { MINI_APP_DEVICES } from "@/lib/telegram/limits.ts";
import { botWords } from "@/lib/telegram/messages.ts";
import { keys as telegramKeys } from "@/lib/telegram/store.ts";
import { langOf, type TelegramUser } from "@/lib/telegram/user.ts";
import { MAX_NAME_LENGTH } from "@/lib/text/name.ts";
import type { SignedIn } from "./create.ts";
import { accountName, detailsFrom, type TypedDetails } from "./details.ts";
import { type Credentials, type Identity, keys } from "./store.ts";

export const MINI_APP_LABEL = "Telegram";
const SUFFIX = { least: 1000, count: 9000, length: 5 };

function identityOf({ id }: TelegramUser): Identity {
  return { provider: "telegram", subject: String(id) };
}

/** The user's first name where it will do, and with a number once that was found taken. */
function nameFor({ random }: Basics, user: TelegramUser, lang: Lang, isTaken: boolean): string {
  const t = botWords(lang);
  const room = MAX_NAME_LENGTH - (isTaken ? SUFFIX.length : 0);
  const own = accountName([...user.first_name].slice(0, room).join(""));
  const name = own instanceof Refusal ? t("player") : own;
  return isTaken ? `${name} ${t.number(SUFFIX.least + random.int(SUFFIX.count))}` : name;
}

/** The player behind a user whom Telegram has vouched for. The first time, it makes an account. */
function playerFor(basics: Basics, user: TelegramUser, lang: Lang): Promise<string> {
  const { kv, clock } = basics;
  const identity = identityOf(user);
  let isTaken = false;
  return retrying(async () => {
    const name = nameFor(basics, user, lang, isTaken);
    const [linked, named] = await kv.getMany<string[]>([keys.identity(identity), keys.name(name)]);
    if (linked?.value) return linked.value;
    isTaken ||= Boolean(named?.value);
    if (!linked || !named || named.value) return CONFLICT;
    const { playerId: player } = newGuest();
    const profile: Profile = { name, birthMonth: null, hasParent: false, createdAt: clock.now() };
    const ways: Credentials = { passwordHash: null, recoveryHash: null, identities: [identity] };
    const result = await indexName(kv.atomic(), player, { to: name }).check(linked, named)
      .set(linked.key, player)
      .set(named.key, player)
      .set(playerKeys.profile(player), profile)
      .set(keys.credentials(player), ways)
      .set(telegramKeys.chat(player), user.id)
      .set(
        telegramKeys.preferences(player),
        writePreferences({ ...DEFAULT_PREFERENCES, lang, name }),
      )
      .commit();
    return result.ok ? player : CONFLICT;
  });
}

/** Adds a Mini App's device to a commit, in place of the idlest of its kind. */
export function addMiniApp(
  basics: Basics,
  commit: Deno.AtomicOperation,
  player: string,
): Promise<string> {
  // Counted over the list that the commit checks, so that launches at once keep to the limit.
  let count = 1;
  const keeps = ({ label }: Device): boolean =>
    label !== MINI_APP_LABEL || ++count <= MINI_APP_DEVICES;
  return addDevice(basics, commit, { player, label: MINI_APP_LABEL }, keeps);
}

export function signInWithTelegram(
  basics: Basics,
  user: TelegramUser,
  lang: Lang,
): Promise<SignedIn> {
  const { kv } = basics;
  return retrying(async () => {
    const player = await playerFor(basics, user, lang);
    const stored = await kv.get<Credentials>(keys.credentials(player));
    if (!stored.value?.identities.some(({ provider }) => provider === "telegram")) return CONFLICT;
    const commit = kv.atomic().check(stored);
    const token = await addMiniApp(basics, commit, player);
    return (await commit.commit()).ok ? { token } : CONFLICT;
  });
}

/** Telegram tells no age, and the rankings need one. It can be given once. */
export async function giveBirthMonth(
  basics: Basics,
  player: string,
  typed: Omit<TypedDetails, "name">,
): Promise<Refusal | null> {
  const { kv, clock } = basics;
  const refusal = await retrying(async () => {
    const stored = await kv.get<Profile>(playerKeys.profile(player));
    if (!stored.value) return refuse("sign_in_first");
    if (stored.value.birthMonth) return null;
    const details = detailsFrom({ ...typed, name: stored.value.name }, clock.now());
    if (details instanceof Refusal) return details;
    const profile: Profile = { ...stored.value, birthMonth: details.birthMonth };
    return (await kv.atomic().check(stored).set(stored.key, profile).commit()).ok ? null : CONFLICT;
  });
  if (!refusal) await refreshRankings(basics, player);
  return refusal;
}

export function telegramDirectory(basics: Basics): Directory {
  const { kv } = basics;
  return {
    find: async (user) => (await kv.get<string>(keys.identity(identityOf(user)))).value,
    async enrol(user) {
      const player = await playerFor(basics, user, langOf(user));
      return { player, name: (await profileOf(kv, player))?.name ?? "" };
    },
  };
}
