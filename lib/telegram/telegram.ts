import type { Basics } from "@/lib/platform/basics.ts";
import type { LammaBot } from "./bot.ts";
import type { CommandServices, Directory } from "./commands.ts";
import { type Config, configFrom } from "./config.ts";

/** Exists only where there is a token. */
export class Telegram {
  /** `null` before the start, and when offline. */
  bot: LammaBot | null = null;

  private constructor(readonly config: Config) {}

  static open({ settings }: Basics): Telegram | null {
    const config = configFrom(settings);
    return config && new Telegram(config);
  }

  /** Loads grammY and starts the bot, without waiting for Telegram. */
  async start(services: Omit<CommandServices, "directory">, directory: Directory): Promise<void> {
    if (!this.config.api) return;
    const { LammaBot } = await import("./bot.ts");
    this.bot = new LammaBot({ ...services, directory }, this.config, this.config.api);
    this.bot.start();
  }

  /** Has the outbox looked at. Resolves when that is done, which no request waits for. */
  async deliver(): Promise<void> {
    this.bot?.courier.wake();
    await this.bot?.courier.idle();
  }
}
