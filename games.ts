import { defineGame, type GameEntry } from "@/components/rooms/game_entry.ts";
import { BOARD } from "@/content/i18n/board.ts";
import BoardRoom from "@/islands/board_room.tsx";
import { boardDealer } from "@/lib/board/dealer.ts";
import { board } from "@/lib/games/board/board.ts";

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
]);
