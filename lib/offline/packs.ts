// What a device downloads and what it sends back. It is shared, so it holds no Zod.
import type { Journey } from "@/lib/adventure/journey.ts";
import type { Stage } from "@/lib/adventure/stages.ts";
import type { CategoryFace } from "@/lib/bank/category.ts";
import type { Prompt } from "@/lib/bank/prompt.ts";
import type { Group } from "@/lib/bank/taxonomy.ts";
import type { HelpCounts } from "@/lib/games/board/numbers.ts";
import { DAY } from "@/lib/platform/clock.ts";
import type { Dealt } from "@/lib/solo/question.ts";

export const DOWNLOADS_PATH = "/api/downloads";
export const ROUND_KIND = "offline/round";
export const STAGE_KIND = "offline/stage";
export const BELONGINGS_READ = "offline/belongings";

/** How long a device plays a download. The server remembers it for twice as long. */
export const PLAYABLE_MS = 90 * DAY;
/** A category comes with this many rounds of questions, where it has them. */
export const COLUMNS_PER_PACK = 3;
/** How many stages can be downloaded, counting the player's next. */
export const STAGES_AHEAD = 5;

interface Ticketed {
  /** Names the server's record of what it handed out. */
  ticket: string;
  issuedAt: number;
}

export interface CategoryPack extends Ticketed {
  kind: "category";
  category: Offered;
  /** Column by column, each from the lowest value to the highest. */
  prompts: Prompt[];
}

export interface StagePack extends Ticketed {
  kind: "stage";
  row: Stage;
  seed: number;
  /** In the order of asking, with spares for skips. */
  cards: Dealt[];
}

export type Pack = CategoryPack | StagePack;

export type Wanted = { category: string } | { stage: number };

export interface Offered extends CategoryFace {
  group: Group;
  /** It suits a table that has not chosen it. */
  isGeneral: boolean;
}

export interface Traveller {
  journey: Journey;
  /** In halves. */
  hearts: number;
}

/** What a player has that the rules need with no network. */
export interface Belongings extends Traveller {
  boughtHelps: HelpCounts;
  timeZone: string;
  lastStage: number;
}

export function promptsOf(pack: Pack): Prompt[] {
  return pack.kind === "category" ? pack.prompts : pack.cards.map(({ prompt }) => prompt);
}

export function artOf(pack: Pack): string[] {
  return (pack.kind === "category" ? [pack] : pack.cards).map(({ category }) => category.art);
}

/** A copy with each question changed. */
export function mapPrompts<Some extends Pack>(pack: Some, change: (one: Prompt) => Prompt): Some {
  return pack.kind === "category"
    ? { ...pack, prompts: pack.prompts.map(change) }
    : { ...pack, cards: pack.cards.map((card) => ({ ...card, prompt: change(card.prompt) })) };
}
