import assert from "node:assert/strict";
import {
  ImageMagick,
  initializeImageMagick,
  MagickColors,
  MagickFormat,
} from "@imagemagick/magick-wasm";
import { Bank, type BankServices } from "@/lib/bank/bank.ts";
import { type Claim, createCategory } from "@/lib/bank/mine/categories.ts";
import type { Library } from "@/lib/bank/shipped.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { systemClock } from "@/lib/platform/clock.ts";
import { consoleLog } from "@/lib/platform/log.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { parseSettings } from "@/lib/platform/settings.ts";

export const ONE_CATEGORY: Library = {
  categories: [{
    id: "space",
    name: ["الفضاء", "Space", "فضا"],
    group: "science",
    subject: "science",
    origin: "written",
    art: "rocket",
    hue: 1,
  }],
  read: () => [{
    id: "space-1",
    fact: "red-planet",
    difficulty: "easy",
    en: { text: "The red planet?", answer: "Mars", wrong: ["Venus"] },
  }],
};

export async function bankServices(): Promise<BankServices & Disposable> {
  const kv = await Deno.openKv(":memory:");
  return {
    kv,
    bank: new Bank(ONE_CATEGORY, kv),
    clock: { ...systemClock },
    random: seededRandom(1),
    settings: parseSettings({}),
    log: consoleLog(parseSettings({})),
    [Symbol.dispose]: () => kv.close(),
  };
}

export function granted<T>(outcome: T | Refusal): T {
  if (outcome instanceof Refusal) assert.fail(`refused: ${outcome.code}`);
  return outcome;
}

export function codeOf(outcome: unknown): string | null {
  return outcome instanceof Refusal ? outcome.code : null;
}

export async function newCategory(
  kv: Deno.Kv,
  name = "العائلة",
  playerId = "host",
): Promise<Claim> {
  return { playerId, categoryId: granted(await createCategory(kv, playerId, { name })).id };
}

let ready: Promise<void> | undefined;

export async function magick(): Promise<typeof ImageMagick> {
  const wasm = new URL(import.meta.resolve("@imagemagick/magick-wasm/magick.wasm"));
  await (ready ??= initializeImageMagick(Deno.readFileSync(wasm)));
  return ImageMagick;
}

export async function picture(
  width: number,
  height: number,
  format: MagickFormat = MagickFormat.Png,
): Promise<Uint8Array<ArrayBuffer>> {
  return (await magick()).read(MagickColors.Teal, width, height, (image) => {
    image.comment = "the answer";
    return image.write(format, (data) => new Uint8Array(data));
  });
}
