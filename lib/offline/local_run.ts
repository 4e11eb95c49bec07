import type { Journey } from "@/lib/adventure/journey.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { dayOf } from "@/lib/platform/days.ts";
import type { Position } from "@/lib/solo/moves.ts";
import { type Device, Library, nameOf, playable } from "./library.ts";
import { type Belongings, BELONGINGS_READ, STAGE_KIND, type StagePack } from "./packs.ts";
import { advance, type Moment, newRun, positionOf, type Run, type RunMove } from "./run.ts";

const RUN = "offline/run";

interface Saved {
  /** Of its download. */
  name: string;
  ticket: string;
  run: Run;
}

export function momentOf(now: number, { timeZone }: Belongings): Moment {
  return { now, today: dayOf(now, { LAMMA_TIME_ZONE: timeZone }) };
}

async function openStage(device: Device, name: string): Promise<StagePack | null> {
  const stored = await new Library(device).open(name);
  return stored?.pack.kind === "stage" ? playable({ ...stored, pack: stored.pack }) : null;
}

/** A stored question points at files of the page that stored it. */
function withOwnFiles(run: Run, { cards }: StagePack): Run {
  const { attempt } = run;
  if (!attempt || !("open" in attempt.step)) return run;
  const open = { ...attempt.step.open, ...cards[attempt.turn - 1] };
  return { ...run, attempt: { ...attempt, step: { ...attempt.step, open } } };
}

/** The stage that this device is playing. Every move is stored, and the last answer is queued. */
export class LocalRun {
  private constructor(
    private device: Device,
    private belongings: Belongings,
    readonly pack: StagePack,
    private run: Run,
  ) {}

  /** `null` if the download is gone, or the player may not enter the stage. */
  static async begin(device: Device, own: Belongings, name: string): Promise<LocalRun | null> {
    const pack = await openStage(device, name);
    const run = pack && new LocalRun(device, own, pack, newRun(own));
    return run && !run.make({ type: "start" }) ? run : null;
  }

  /** `null` if none is stored, its download is gone, or it is damaged. */
  static async resume(device: Device, own: Belongings): Promise<LocalRun | null> {
    try {
      const { name, ticket, run } = await device.queue.kept(RUN) as Saved;
      const pack = await openStage(device, name);
      if (pack?.ticket !== ticket || !run.attempt) return null;
      return new LocalRun(device, own, pack, withOwnFiles(run, pack));
    } catch {
      return null;
    }
  }

  get position(): Position<Journey> {
    return positionOf(this.pack, this.run, momentOf(this.device.now(), this.belongings));
  }

  make(move: RunMove): Refusal | undefined {
    const { pack, device: { queue, now } } = this;
    const run = advance(pack, this.run, move, momentOf(now(), this.belongings));
    if (run instanceof Refusal) return run;
    const wasOver = this.run.attempt?.isOver;
    this.run = run;
    if (wasOver) return;
    if (run.attempt?.isOver) this.#finish();
    else queue.keep(RUN, (): Saved => ({ name: nameOf(pack), ticket: pack.ticket, run }));
  }

  /** Queued first: if the page closes half way, the server still counts the stage once. */
  async #finish(): Promise<void> {
    const { pack, run: { journey, hearts, choices }, device: { queue } } = this;
    await Promise.all([
      queue.enqueue(STAGE_KIND, { ticket: pack.ticket, choices }),
      queue.keep(BELONGINGS_READ, () => ({ ...this.belongings, journey, hearts })),
    ]);
    await queue.keep(RUN, () => null);
    await new Library(this.device).remove(nameOf(pack));
  }
}
