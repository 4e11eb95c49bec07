import { defineGame, type GameEntry } from "@/components/rooms/game_entry.ts";
import { BLUFF } from "@/content/i18n/bluff.ts";
import { BOARD } from "@/content/i18n/board.ts";
import { DRAW } from "@/content/i18n/draw.ts";
import { LIKELY } from "@/content/i18n/likely.ts";
import { OUTSIDER } from "@/content/i18n/outsider.ts";
import { QUIZ } from "@/content/i18n/quiz.ts";
import BluffRoom from "@/islands/bluff_room.tsx";
import BoardRoom from "@/islands/board_room.tsx";
import DrawRoom from "@/islands/draw_room.tsx";
import LikelyRoom from "@/islands/likely_room.tsx";
import OutsiderRoom from "@/islands/outsider_room.tsx";
import QuizRoom from "@/islands/quiz_room.tsx";
import { boardDealer } from "@/lib/board/dealer.ts";
import { bluff } from "@/lib/games/bluff/bluff.ts";
import { board } from "@/lib/games/board/board.ts";
import { draw } from "@/lib/games/draw/draw.ts";
import { likely } from "@/lib/games/likely/likely.ts";
import { outsider } from "@/lib/games/outsider/outsider.ts";
import { quiz } from "@/lib/games/quiz/quiz.ts";
import { bluffDealer } from "@/lib/party/bluff.ts";
import { drawDealer } from "@/lib/party/draw.ts";
import { likelyDealer } from "@/lib/party/likely.ts";
import { outsiderDealer } from "@/lib/party/outsider.ts";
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
  defineGame("outsider", {
    rules: outsider,
    dealer: outsiderDealer,
    Island: OutsiderRoom,
    words: OUTSIDER,
    art: "shushing-face",
    hue: 225,
  }),
  defineGame("bluff", {
    rules: bluff,
    dealer: bluffDealer,
    Island: BluffRoom,
    words: BLUFF,
    art: "lying-face",
    hue: 355,
  }),
  defineGame("likely", {
    rules: likely,
    dealer: likelyDealer,
    Island: LikelyRoom,
    words: LIKELY,
    art: "eyes",
    hue: 305,
  }),
  defineGame("draw", {
    rules: draw,
    dealer: drawDealer,
    Island: DrawRoom,
    words: DRAW,
    art: "artist-palette",
    hue: 185,
  }),
]);
