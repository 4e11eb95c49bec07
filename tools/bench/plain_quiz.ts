// What Lamma's rooms are measured against: a minimal quiz that keeps all in memory. It acknowledges
// each answer, scores it, and sends each player their own view of the reveal.
import { answerPoints, OPTION_COUNT } from "@/lib/games/quiz/numbers.ts";
import type { QuizView } from "@/lib/games/quiz/view.ts";
import type { RoomView } from "@/lib/rooms/view.ts";

const ROWS_SHOWN = 5;

type Send = (message: object) => void;

interface Player {
  show: Send;
  player: number;
  name: string;
  score: number;
  choice?: number;
  gained?: number;
}

export class PlainQuiz {
  #players: Player[] = [];
  /** A reveal that Lamma sent, whose words and fields this room sends too. */
  #model?: RoomView<QuizView>;
  #askedAt = 0;
  #answered = 0;
  #fastest?: { name: string; elapsedMs: number };

  constructor(private broadcast: Send) {}

  join(name: string, show: Send): Player {
    const me = { show, player: this.#players.length, name, score: 0 };
    this.#players.push(me);
    show({ phase: "lobby" });
    return me;
  }

  ask(model: RoomView<QuizView>): void {
    [this.#model, this.#askedAt, this.#answered, this.#fastest] = [model, Date.now(), 0, undefined];
    for (const player of this.#players) player.choice = undefined;
    this.broadcast({ phase: "question", round: model.round, question: model.question });
  }

  answer(me: Player, answer: { id: string; round: number; option: number }, reply: Send): void {
    if (answer.round !== this.#model?.round || me.choice !== undefined) {
      return reply({ ack: answer.id, error: "too_late" });
    }
    const elapsedMs = Date.now() - this.#askedAt;
    me.choice = answer.option;
    me.gained = answer.option === this.#model.correct ? answerPoints(elapsedMs) : 0;
    me.score += me.gained;
    if (me.gained > 0) this.#fastest ??= { name: me.name, elapsedMs };
    reply({ ack: answer.id });
    if (++this.#answered === this.#players.length) this.#reveal();
  }

  #reveal(): void {
    const spread = Array<number>(OPTION_COUNT).fill(0);
    for (const { choice = 0 } of this.#players) spread[choice] = (spread[choice] ?? 0) + 1;
    const ranked = this.#players.toSorted((a, b) => b.score - a.score);
    const top = ranked.slice(0, ROWS_SHOWN)
      .map(({ player, name, score, gained }, n) => ({ player, name, score, rank: n + 1, gained }));
    ranked.forEach(({ show, player, name, score, choice, gained }, n) => {
      const you = { name, score, seat: player, isHost: player === 0 };
      const me = { player, score, choice, rank: n + 1, gained };
      show({ ...this.#model, spread, fastest: this.#fastest, top, you, me });
    });
  }
}
