import type { BankServices } from "@/lib/bank/bank.ts";
import { Streams } from "@/lib/listening/streams.ts";
import { PictureFinder } from "@/lib/pictures/finder.ts";
import { Background } from "@/lib/platform/background.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { Translator } from "@/lib/translation/translator.ts";

/** The optional services on the internet. One that is turned off is `null`. */
export interface Outside {
  background: Background;
  pictures: PictureFinder | null;
  translator: Translator | null;
  streams: Streams;
}

export interface OutsideServices extends BankServices {
  outside: Outside;
}

/** Sends nothing by itself. */
export function openOutside(basics: Basics): Outside {
  const background = new Background(basics.clock, basics.log);
  const services = { ...basics, background };
  return {
    background,
    pictures: PictureFinder.open(services),
    translator: Translator.open(services),
    streams: new Streams(services),
  };
}
