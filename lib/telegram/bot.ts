import { Api, Bot, GrammyError } from "grammy/web";
import type { Update, UserFromGetMe } from "grammy/types";
import { LANGS } from "@/lib/i18n/lang.ts";
import type { Letter } from "@/lib/outbox/outbox.ts";
import { Background } from "@/lib/platform/background.ts";
import { SECOND } from "@/lib/platform/clock.ts";
import { commands, type CommandServices, updateSchema } from "./commands.ts";
import type { Config } from "./config.ts";
import { Courier, type Delivery } from "./courier.ts";
import { CALL_SECONDS, POLL_SECONDS, retryDelay } from "./limits.ts";
import { botWords, buttonFor } from "./messages.ts";

/** grammY types its signals as a polyfill's, and takes the standard ones. */
type Signal = Parameters<Api["getMe"]>[0];

function askedWaitMs(error: unknown): number | null {
  if (!(error instanceof GrammyError) || error.error_code !== 429) return null;
  return Math.max(1, error.parameters.retry_after || 30) * SECOND;
}

/** The one place that calls the Bot API. */
export class LammaBot {
  readonly courier: Courier;
  #bot: Bot;
  #poller: Api;
  #background: Background;
  #me: UserFromGetMe | null = null;
  #isDown = false;

  constructor(private services: CommandServices, private config: Config, apiRoot: string) {
    this.#bot = new Bot(config.token, { client: { apiRoot, timeoutSeconds: CALL_SECONDS } });
    this.#bot.use(commands(services));
    this.#poller = new Api(config.token, { apiRoot, timeoutSeconds: POLL_SECONDS + CALL_SECONDS });
    this.#background = new Background(services.clock, services.log);
    this.courier = new Courier(services, (letter) => this.#send(letter));
  }

  /** `null` until Telegram has answered once. */
  get name(): string | null {
    return this.#me?.username ?? null;
  }

  get #signal(): Signal {
    return this.#background.signal as unknown as Signal;
  }

  start(): void {
    this.courier.wake();
    this.#background.run("telegram_failed", async () => {
      await this.#persist(() => this.#register());
      if (!this.config.webhook) await this.#poll();
    });
  }

  /** Acts on an update. Throws if it could not, so that Telegram sends it again. */
  async receive(body: unknown): Promise<void> {
    const { data: update } = updateSchema.safeParse(body);
    if (!update?.message) return;
    await this.#identify();
    await this.#bot.handleUpdate(update as Update);
    this.courier.wake();
  }

  /** Lets the sends that are under way finish, so that none is repeated after a restart. */
  async close(): Promise<void> {
    await Promise.all([this.courier.close(), this.#background.close()]);
  }

  async #identify(): Promise<UserFromGetMe> {
    return this.#me ??= this.#bot.botInfo = await this.#bot.api.getMe(this.#signal);
  }

  async #register(): Promise<void> {
    const { api } = this.#bot;
    const { webhook, webhookSecret, miniApp } = this.config;
    await this.#identify();
    if (webhook) {
      const other = { secret_token: webhookSecret, allowed_updates: ["message" as const] };
      await api.setWebhook(webhook, other, this.#signal);
    } else await api.deleteWebhook({}, this.#signal);
    for (const lang of LANGS) {
      const t = botWords(lang);
      const list = (["start", "quiz"] as const)
        .map((command) => ({ command, description: t(`command_${command}`) }));
      await api.setMyCommands(list, lang === "en" ? {} : { language_code: lang }, this.#signal);
    }
    if (!miniApp) return;
    const button = { type: "web_app" as const, text: "🎮 Lamma", web_app: { url: miniApp } };
    await api.setChatMenuButton({ menu_button: button }, this.#signal);
  }

  /** grammY's own loop confirms an update even when acting on it failed. */
  async #poll(): Promise<void> {
    let offset = 0;
    while (!this.#background.signal.aborted) {
      await this.#persist(async () => {
        const wanted = { offset, timeout: POLL_SECONDS, allowed_updates: ["message" as const] };
        for (const update of await this.#poller.getUpdates(wanted, this.#signal)) {
          await this.receive(update);
          offset = update.update_id + 1;
        }
      });
    }
  }

  /** Repeats a step until it succeeds, or the bot closes. */
  async #persist(step: () => Promise<void>): Promise<void> {
    const { signal } = this.#background;
    for (let failures = 0; !signal.aborted; failures++) {
      try {
        await step();
        this.#isDown = false;
        return;
      } catch (error) {
        if (!signal.aborted) this.#noteOutage(error);
        await this.#background.pause(askedWaitMs(error) ?? retryDelay(failures));
      }
    }
  }

  async #send({ chat, thread, text, button }: Letter): Promise<Delivery> {
    try {
      const where = { miniApp: this.config.miniApp, botName: (await this.#identify()).username };
      await this.#bot.api.sendMessage(chat, text, {
        message_thread_id: thread,
        link_preview_options: { is_disabled: true },
        reply_markup: button && { inline_keyboard: [[buttonFor(button, chat, where)]] },
      });
      this.#isDown = false;
      return "sent";
    } catch (error) {
      const waitMs = askedWaitMs(error);
      if (waitMs !== null) return { waitMs };
      const status = error instanceof GrammyError ? error.error_code : null;
      if (status === 400) this.services.log.error("telegram_refused", String(error));
      if (status === 400 || status === 403) return "refused";
      this.#noteOutage(error);
      return "failed";
    }
  }

  /** One line for an outage, and only the message, since a cause can hold the token's address. */
  #noteOutage(error: unknown): void {
    if (!this.#isDown) this.services.log.error("telegram_unavailable", String(error));
    this.#isDown = true;
  }
}
