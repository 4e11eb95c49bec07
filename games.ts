import { defineGame, type GameEntry } from "@/components/rooms/game_entry.ts";
import { BOARD } from "@/content/i18n/board.ts";
import { QUIZ } from "@/content/i18n/quiz.ts";
import BoardRoom from "@/islands/board_room.tsx";
import QuizRoom from "@/islands/quiz_room.tsx";
import { boardDealer } from "@/lib/board/dealer.ts";
import { board } from "@/lib/games/board/board.ts";
import { quiz } from "@/lib/games/quiz/quiz.ts";
import { quizDealer } from "@/lib/quiz/dealer.ts";

/** Every game that a room can play, in the order in which they are offered. */
export const GAMES: ReadonlyMap<string, GameEntry> = new Map([
  defineGame("board", {
    rules: board,
    dealer: boardDealer,
    Island: BoardRoom,
    words: BOARD,
    art: "bullseye",
    hue: 215,
    setupPath: "/board",
  }),
  defineGame("quiz", {
    rules: quiz,
    dealer: quizDealer,
    Island: QuizRoom,
    words: QUIZ,
    art: "nerd-face",
    hue: 265,
    setupPath: "/quiz",
  }),
]);
