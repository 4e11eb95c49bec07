import type { BoardAction } from "@/lib/games/board/action.ts";
import { boardRules } from "@/lib/games/board/rules.ts";
import { type BoardState, cardOf } from "@/lib/games/board/state.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { at } from "@/lib/platform/list.ts";
import type { Random } from "@/lib/platform/random.ts";
import { type Device, playable, type Stored } from "./library.ts";
import { type CategoryPack, ROUND_KIND } from "./packs.ts";
import { makeMove, planRound, replayRound, type RoundLog, type RoundPlan } from "./round.ts";

const LOG = "offline/round";
/** The round's own copy, so that removing or renewing a download leaves it whole. */
const PACKS = "offline/round/packs";
const SHOWN = "offline/shown";
const MOST_SHOWN = 2000;

type Saved = RoundLog & { startedAt: number };

function factsIn(stored: unknown): string[] {
  return Array.isArray(stored) ? stored : [];
}

/** The board round that this device is hosting. Every move is stored, and the end is queued. */
export class LocalRound {
  private constructor(private device: Device, private saved: Saved, public state: BoardState) {}

  static #from(device: Device, saved: Saved, packs: Stored<CategoryPack>[]): LocalRound | Refusal {
    const replayed = replayRound(saved, packs.map(playable));
    return replayed instanceof Refusal ? replayed : new LocalRound(device, saved, replayed.state);
  }

  static async begin(
    device: Device,
    downloads: Stored<CategoryPack>[],
    wish: Pick<RoundPlan, "settings" | "stock">,
    random: Random,
  ): Promise<LocalRound | Refusal> {
    const { queue, now } = device;
    const shown = factsIn(await queue.kept(SHOWN));
    const plan = planRound(downloads.map(({ pack }) => pack), { ...wish, shown }, random);
    const packs = plan.tickets
      .map((ticket) => at(downloads, downloads.findIndex(({ pack }) => pack.ticket === ticket)));
    const saved = { plan, moves: [], startedAt: now() };
    const round = LocalRound.#from(device, saved, packs);
    if (round instanceof Refusal) return round;
    await queue.keep(PACKS, () => packs);
    await queue.keep(LOG, () => saved);
    return round;
  }

  /** `null` if none is stored, or what is stored is damaged. */
  static async resume(device: Device): Promise<LocalRound | null> {
    const [saved, packs] = await Promise.all([LOG, PACKS].map((name) => device.queue.kept(name)));
    try {
      const round = LocalRound.#from(device, saved as Saved, packs as Stored<CategoryPack>[]);
      return round instanceof Refusal ? null : round;
    } catch {
      return null;
    }
  }

  /** It never runs backwards, though the device's clock may. */
  get #elapsedMs(): number {
    const { moves, startedAt } = this.saved;
    return Math.max(moves[moves.length - 1]?.[0] ?? 0, this.device.now() - startedAt);
  }

  get remainingMs(): number | null {
    const deadline = boardRules.deadline(this.state);
    return deadline === null ? null : Math.max(0, deadline - this.#elapsedMs);
  }

  /** `null` calls time, which is refused while there is any left. */
  make(action: BoardAction | null): Refusal | undefined {
    const { queue } = this.device;
    const { plan, moves } = this.saved;
    const elapsedMs = this.#elapsedMs;
    const state = makeMove(this.state, plan, [elapsedMs, action], moves.length);
    if (state instanceof Refusal) return state;
    if (state.open && state.questionsOpened > this.state.questionsOpened) {
      const { fact } = cardOf(state, state.open).prompt;
      queue.keep(SHOWN, (stored) => [...factsIn(stored), fact].slice(-MOST_SHOWN));
    }
    this.state = state;
    const saved = this.saved = { ...this.saved, moves: [...moves, [elapsedMs, action]] };
    // Queued first: a round that is stored as finished is never sent again.
    const queued = state.phase === "finished"
      ? queue.enqueue(ROUND_KIND, { plan, moves: saved.moves }, `${LOG}/${plan.seed}`)
      : Promise.resolve();
    queued.then(() => queue.keep(LOG, () => this.saved));
  }

  async clear(): Promise<void> {
    for (const name of [LOG, PACKS]) await this.device.queue.keep(name, () => null);
  }
}
