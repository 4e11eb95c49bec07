import { NEW_JOURNEY } from "@/lib/adventure/journey.ts";
import { stageMode } from "@/lib/adventure/mode.ts";
import { STAGES } from "@/lib/adventure/stages.ts";
import { History } from "@/lib/bank/windows/history.ts";
import { post } from "@/lib/ledger/ledger.ts";
import { at, range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { parseSettings } from "@/lib/platform/settings.ts";
import { openServices, type Services } from "@/lib/services.ts";
import type { Action } from "@/lib/solo/action.ts";
import { act, look } from "@/lib/solo/engine.ts";
import { keys } from "@/lib/solo/store.ts";
import { hash32 } from "@/lib/text/hash.ts";
import { median } from "./figures.ts";
import type { Measure, Trial } from "./result.ts";

const FACTS_SEEN = 10_000;
/** A stage of 55 questions. Each round is played by two new players, so "none" stays near none. */
const STAGE = at(STAGES, 149);
const MODE = stageMode(STAGE);
const ROUNDS = 6;

async function enter(services: Services, player: string, seen: number[]): Promise<void> {
  const { kv, clock } = services;
  const stars = range(STAGE.stage - 1).map(() => 1);
  const commit = kv.atomic()
    .set(keys.progress(player, MODE.name), { ...NEW_JOURNEY, hasBegun: true, stars });
  (await History.load(kv, player)).record(commit, seen, clock.now());
  await commit.commit();
  await post(services, { player, account: "hearts", amount: 2, event: "bench" });
  await act(services, player, MODE, { type: "start" });
}

/** Milliseconds for all that one question asks of the server: draw, answer, reveal and go on. */
async function timeQuestion(services: Services, player: string): Promise<number> {
  const send = async (action: Action): Promise<void> => {
    const refusal = await act(services, player, MODE, action);
    if (refusal) throw new Error(`a move was refused: ${refusal.code}`);
  };
  const started = performance.now();
  const { attempt } = await look(services, player, MODE, "ar");
  if (attempt?.step.phase !== "question") throw new Error("no question was drawn");
  const aim = { attempt: attempt.id, turn: attempt.turn };
  await send({ type: "answer", option: attempt.step.open.order.indexOf(0), ...aim });
  await look(services, player, MODE, "ar");
  await send({ type: "next", ...aim });
  return performance.now() - started;
}

/** Answering with none of the shipped bank seen, and with 10,000 of it. */
export async function benchSolo({ folder }: Trial): Promise<Measure[]> {
  const random = seededRandom(1);
  const settings = parseSettings({ LAMMA_DATA: folder, LAMMA_OFFLINE: "1" });
  const services = await openServices(settings, new Map(), { random });
  try {
    const questions = (await services.bank.shelves()).flatMap((shelf) => shelf.questions);
    const facts = [...new Set(questions.map(({ fact }) => hash32(fact)))];
    const sides = [0, FACTS_SEEN].map((seen) => ({ seen, times: [] as number[] }));
    for (const round of range(ROUNDS)) {
      for (const { seen } of sides) {
        await enter(services, `${seen}-${round}`, random.shuffle(facts).slice(0, seen));
      }
      // They take turns, so that a busy machine slows both alike.
      for (const _ of range(STAGE.questions)) {
        for (const { seen, times } of sides) {
          times.push(await timeQuestion(services, `${seen}-${round}`));
        }
      }
    }
    const [none = NaN, many = NaN] = sides.map(({ times }) => median(times));
    return [{
      name: "solo question, 10,000 seen",
      unit: "ms",
      value: many,
      baseline: none,
      target: 2,
    }];
  } finally {
    await services.close();
  }
}
