// What the bot writes. Nothing is sent with a parse mode, so a name is never markup.
import type { InlineKeyboardButton } from "grammy/types";
import { BOT } from "@/content/i18n/telegram_bot.ts";
import type { Standing } from "@/lib/games/game.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { type Reader, type Translate, translator } from "@/lib/i18n/translate.ts";
import type { Letter, Notice } from "@/lib/outbox/outbox.ts";
import { RESULT_LINES } from "./limits.ts";
import { deepLink, startFromPath } from "./links.ts";

const MEDALS = ["🥇", "🥈", "🥉"];

export function botWords(lang: Lang, latinDigits = false): Translate<keyof typeof BOT> {
  return translator(BOT, { lang, latinDigits });
}

/** Telegram makes links of addresses, mentions and commands even in plain text. A joiner stops it. */
export function inert(name: string): string {
  return name.replace(/[@/#$.:]/g, "$&\u2060");
}

export function letterFor(notice: Notice, chat: number, { lang, latinDigits }: Reader): Letter {
  const t = botWords(lang, latinDigits);
  const { kind, duel, rival, key } = notice;
  const text = t(kind, { rival: rival ? inert(rival) : t("your_rival") });
  const button = { text: t(kind === "finished" ? "see_result" : "play"), path: `/duels/${duel}` };
  return { kind: "letter", chat, text, button, key };
}

export function resultText(standings: Standing[], names: string[], lang: Lang): string {
  const t = botWords(lang);
  const lines = standings.slice(0, RESULT_LINES).map(({ player, score, rank }) =>
    t("result_line", {
      name: inert(names[player] ?? ""),
      count: score,
    }).replace("#", MEDALS[rank - 1] ?? `${t.number(rank)}.`)
  );
  const more = standings.length - lines.length;
  const rest = more > 0 ? [t("result_more", { count: more })] : [];
  return [t("result"), "", ...lines, ...rest, "", t("result_again")].join("\n");
}

/** Only a private chat, whose id is positive, takes a button that opens a Mini App by itself. */
export function buttonFor(
  { text, path }: NonNullable<Letter["button"]>,
  chat: number,
  { miniApp, botName }: { miniApp: string | null; botName: string },
): InlineKeyboardButton {
  if (chat < 0 || !miniApp) return { text, url: deepLink(botName, path) };
  const start = startFromPath(path);
  return { text, web_app: { url: start ? `${miniApp}?start=${start}` : miniApp } };
}
