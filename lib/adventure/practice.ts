import { drawFreely, withNeighbours } from "@/lib/bank/windows/draw.ts";
import { at } from "@/lib/platform/list.ts";
import type { Mode } from "@/lib/solo/mode.ts";
import { currentStage } from "./journey.ts";
import { journeyOf } from "./progress.ts";
import { stageTable } from "./stage_table.ts";

export const PRACTICE_QUESTIONS = 10;

/** No clock, hearts or points, at the difficulty that the player has reached. Always open. */
export const PRACTICE: Mode<null> = {
  name: "practice",
  slot: "practice",
  fresh: null,
  accounts: [],
  limitMs: null,
  factor: 0,
  isWindowed: false,
  enter: () => ({}),
  settle: ({ done }) => ({ isOver: done >= PRACTICE_QUESTIONS }),
  gauges: () => ({ questions: PRACTICE_QUESTIONS }),

  async draw(services, { player, lang, attempt: { trail }, now }) {
    const { rows } = await stageTable(services.kv);
    const reached = Math.min(rows.length, currentStage(await journeyOf(services.kv, player)));
    const difficulties = withNeighbours(at(rows, reached - 1).difficulty);
    return drawFreely(services, { player, lang, trail, difficulties }, now);
  },
};
