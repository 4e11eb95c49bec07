import { Composer, type Context } from "grammy/web";
import { z } from "zod";
import type { BanList } from "@/lib/bans/ban_list.ts";
import { explain } from "@/lib/i18n/explain.ts";
import { isLang, type Lang } from "@/lib/i18n/lang.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { enqueueLetter, type Letter } from "@/lib/outbox/outbox.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { RateLimit } from "@/lib/platform/rate_limit.ts";
import type { Rooms } from "@/lib/rooms/rooms.ts";
import { COMMANDS_BY_CHAT, GROUP_QUIZ_MS, UPDATE_KEPT_MS } from "./limits.ts";
import { HOME, pathFromStart } from "./links.ts";
import { botWords } from "./messages.ts";
import { type GroupQuiz, keys, preferencesOf } from "./store.ts";
import { langOf, type TelegramUser, userSchema } from "./user.ts";

/** The players behind Telegram's users. Accounts stand on this feature, so they are handed in. */
export interface Directory {
  find(user: TelegramUser): Promise<string | null>;
  /** Makes an account if there is none. */
  enrol(user: TelegramUser): Promise<{ player: string; name: string }>;
}

export interface CommandServices extends Basics {
  rooms: Rooms;
  bans: BanList;
  directory: Directory;
}

const messageSchema = z.object({
  chat: z.object({ id: z.int(), type: z.string() }),
  from: userSchema.extend({ is_bot: z.boolean().optional() }),
  text: z.string(),
  entities: z.array(z.object({ type: z.string(), offset: z.int(), length: z.int() })),
  is_topic_message: z.boolean().optional(),
  message_thread_id: z.int().optional(),
});

/** A message that cannot be a command is read as none. */
export const updateSchema = z.object({
  update_id: z.int(),
  message: messageSchema.optional().catch(undefined),
});

interface Asked {
  from: z.infer<typeof messageSchema>["from"];
  /** What follows the command. */
  rest: string;
  place: GroupQuiz;
  commit: Deno.AtomicOperation;
}

type Reply = Pick<Letter, "text" | "button">;

function welcome({ rest, place: { lang } }: Asked): Reply {
  const t = botWords(lang);
  const path = pathFromStart(rest);
  return {
    text: t(path === HOME ? "welcome" : "invited"),
    button: { text: t("open"), path },
  };
}

async function openQuiz(services: CommandServices, asked: Asked): Promise<Reply> {
  const { from, rest, place, commit } = asked;
  const lang = isLang(rest) ? rest : place.lang;
  const t = botWords(lang);
  // An anonymous admin, or a channel, writes as one of Telegram's own bots.
  if (from.is_bot) return { text: t("quiz_needs_host") };
  const { player, name } = await services.directory.enrol(from);
  const host = { playerId: player, address: `telegram ${place.chat}` };
  const room = await services.bans.refusalFor(player) ??
    await services.rooms.create(host, { game: "quiz", name, lang });
  if (room instanceof Refusal) return { text: explain(room, t).message };
  commit.set(keys.quiz(room.code), { ...place, lang }, { expireIn: GROUP_QUIZ_MS });
  return {
    text: t("quiz_open", { code: room.code }),
    button: { text: t("quiz_join"), path: `/r/${room.code}` },
  };
}

export function commands(services: CommandServices): Composer<Context> {
  const { kv, clock, directory } = services;
  const limit = new RateLimit(clock, COMMANDS_BY_CHAT);

  async function langFor(user: TelegramUser): Promise<Lang> {
    const player = await directory.find(user);
    return (player && (await preferencesOf(kv, player)).lang) || langOf(user);
  }

  /** The reply commits with the mark that its update was seen, so a repeat gets none. */
  const answer = (reply: (asked: Asked) => Reply | Promise<Reply>) => async (ctx: Context) => {
    const { update_id: id, message } = updateSchema.parse(ctx.update);
    const seen = await kv.get(keys.update(id));
    if (!message || seen.value || !limit.take(String(message.chat.id))) return;
    const { from, chat: { id: chat } } = message;
    const thread = message.is_topic_message ? message.message_thread_id : undefined;
    const commit = kv.atomic().check(seen).set(seen.key, true, { expireIn: UPDATE_KEPT_MS });
    const place = { chat, thread, lang: await langFor(from) };
    const words = await reply({ from, rest: String(ctx.match).trim(), place, commit });
    enqueueLetter(commit, { kind: "letter", chat, thread, key: String(id), ...words }, clock.now());
    await commit.commit();
  };

  const composer = new Composer();
  composer.command(["start", "help"], answer(welcome));
  composer.command("quiz", answer((asked) => openQuiz(services, asked)));
  return composer;
}
