import type { Lang } from "@/lib/i18n/lang.ts";
import {
  DEFAULT_PREFERENCES,
  type Preferences,
  readPreferences,
} from "@/lib/players/preferences.ts";

export const keys = {
  /** The id of the private chat in which a player gets notices. */
  chat: (player: string): Deno.KvKey => ["telegram_chat", player],
  /** What a browser keeps in its preferences cookie, for a Mini App that has no cookies. */
  preferences: (player: string): Deno.KvKey => ["telegram_preferences", player],
  /** An update that has been acted on. */
  update: (id: number): Deno.KvKey => ["telegram_update", id],
  /** A `GroupQuiz` whose result is still to be posted, by its room's code. */
  quiz: (code: string): Deno.KvKey => ["telegram_quiz", code],
  /** When a chat may next be written to. */
  chatPace: (chat: number): Deno.KvKey => ["telegram_pace", chat],
  /** When the latest messages went, from any instance. */
  pace: (): Deno.KvKey => ["telegram_pace"],
  /** Until when Telegram has asked to be left alone. */
  rest: (): Deno.KvKey => ["telegram_rest"],
};

export interface GroupQuiz {
  chat: number;
  thread?: number;
  lang: Lang;
}

export function ownedBy(player: string): Deno.KvKey[] {
  return [keys.chat(player), keys.preferences(player)];
}

export async function preferencesOf(kv: Deno.Kv, player: string): Promise<Preferences> {
  const { value } = await kv.get<string>(keys.preferences(player));
  return { ...DEFAULT_PREFERENCES, ...readPreferences(new URLSearchParams(value ?? "")) };
}
