import { createHmac } from "node:crypto";
import { baseOf } from "@/lib/platform/remote.ts";
import type { Settings } from "@/lib/platform/settings.ts";
import { MINI_APP_PATH } from "./links.ts";

export interface Config {
  token: string;
  /** `null` when offline: players can sign in, but the bot does not run. */
  api: string | null;
  script: string | null;
  /** The origin that may frame the Mini App. */
  web: string;
  /** `null` for long polling. */
  webhook: string | null;
  /** The same in every instance, and no clue to the token. */
  webhookSecret: string;
  /** `null` without a public address that Telegram accepts. */
  miniApp: string | null;
}

/** `null` without a token. */
export function configFrom(settings: Settings): Config | null {
  const { LAMMA_TELEGRAM_TOKEN: token, LAMMA_TELEGRAM_API: given } = settings;
  if (!token) return null;
  const site = settings.LAMMA_PUBLIC_URL ?? "";
  const isHttps = site.startsWith("https:");
  // A preview deployment has the token too, and must not take the bot from the real site.
  const isPreview = (settings.DENO_TIMELINE ?? "production") !== "production";
  const script = "https://telegram.org/js/telegram-web-app.js";
  return {
    token,
    api: isPreview ? null : baseOf(settings, given, "https://api.telegram.org"),
    script: baseOf(settings, settings.LAMMA_TELEGRAM_SCRIPT, script),
    web: new URL(settings.LAMMA_TELEGRAM_WEB ?? "https://web.telegram.org").origin,
    // Only a Bot API server of one's own calls plain HTTP.
    webhook: isHttps || (site && given) ? `${site}/api/telegram/webhook` : null,
    webhookSecret: createHmac("sha256", token).update("webhook").digest("hex"),
    miniApp: isHttps ? site + MINI_APP_PATH : null,
  };
}
