import assert from "node:assert/strict";
import { answerPoints, OPTION_COUNT, QUESTION_MS } from "@/lib/games/quiz/numbers.ts";
import { cardAt, type QuizState } from "@/lib/games/quiz/state.ts";
import type { QuizView } from "@/lib/games/quiz/view.ts";
import { loadRoom } from "@/lib/rooms/store.ts";
import type { Line } from "./line.ts";
import { Seat } from "./seat.ts";

const GUESTS = ["Amal", "Badr", "Dana"];

interface Player {
  seat: Seat<QuizView>;
  /** By round: the answer that was acknowledged, and what a reveal said that it earned. */
  answers: Map<number, { option: number; gained?: number }>;
}

/** Compares a player's screen with what they were told before. */
async function look({ seat, answers }: Player): Promise<void> {
  const { phase, round, me } = await seat.view();
  if (phase === "finished") return;
  const answer = answers.get(round);
  assert.equal(me?.choice, answer?.option, `room ${seat.code}, question ${round}: wrong answer`);
  if (answer) answer.gained = me?.gained;
}

async function checkScores({ trial: { store } }: Line, players: Player[]): Promise<void> {
  for (const { seat: { code, playerId }, answers } of players) {
    const { room } = await loadRoom(store.kv, code, store.clock.now()) ?? {};
    const state = room?.play?.state as QuizState;
    assert.equal(state.phase, "finished");
    let [least, most] = [0, 0];
    for (const [round, { option, gained }] of answers) {
      if (option !== cardAt(state.deck, round)?.correct) continue;
      least += gained ?? answerPoints(QUESTION_MS);
      most += gained ?? answerPoints(0);
    }
    const player = room?.seats.find((seat) => seat.playerId === playerId)?.player ?? -1;
    const score = state.scores[player] ?? 0;
    assert(least <= score && score <= most, `room ${code}: ${score} points for ${least}–${most}`);
  }
}

/** Four players answer ten questions, in a room of their own. */
export async function playQuiz(line: Line): Promise<void> {
  using seats = new DisposableStack();
  const host = seats.use(await Seat.host<QuizView>(line, "quiz"));
  const players: Player[] = [{ seat: host, answers: new Map() }];
  for (const name of GUESTS) {
    players.push({ seat: seats.use(await Seat.guest(line, host.code, name)), answers: new Map() });
  }
  assert.equal(await host.act({ type: "start", settings: { categories: ["space"] } }), null);
  for (let view = await host.view(); view.phase !== "finished"; view = await host.view()) {
    const { phase, round } = view;
    const waiting = players.filter(({ answers }) => phase === "question" && !answers.has(round));
    await Promise.all(waiting.map(async ({ seat, answers }) => {
      const option = line.random.int(OPTION_COUNT);
      const refusal = await seat.act({ type: "answer", round, option });
      if (refusal === null) answers.set(round, { option });
      else assert.equal(refusal, "too_late");
    }));
    if (waiting.length > 0) continue;
    await Promise.all(players.map(look));
    await host.act({ type: "skip", phase });
  }
  line.trial.counts.quizzes++;
  line.trial.afterwards(() => checkScores(line, players));
}
