import { refuse } from "@/lib/i18n/refusal.ts";
import { parseJson } from "@/lib/platform/json.ts";
import { isSameSecret } from "@/lib/platform/secret.ts";
import { readBytes } from "@/lib/web/body.ts";
import { define } from "@/lib/web/define.ts";
import { Refused } from "@/lib/web/problems.ts";

/** Telegram escapes each Persian letter into six bytes, and a reply carries what it replies to. */
const MOST_BYTES = 256 * 1024;

export const handler = define.handlers({
  async POST({ req, state: { services: { telegram } } }) {
    if (!telegram?.bot || !telegram.config.webhook) throw new Refused(refuse("not_found"));
    const secret = req.headers.get("x-telegram-bot-api-secret-token") ?? "";
    if (!isSameSecret(secret, telegram.config.webhookSecret)) {
      throw new Refused(refuse("bad_webhook_secret"));
    }
    await telegram.bot.receive(
      parseJson(new TextDecoder().decode(await readBytes(req, MOST_BYTES))),
    );
    return Response.json({});
  },
});
