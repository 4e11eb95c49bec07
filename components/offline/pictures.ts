// The art that each offline page may show after it has loaded, and so must be kept with it.
import * as board from "@/components/board/pictures.ts";
import { MEDAL_ART } from "@/components/rooms/podium.tsx";
import * as solo from "@/components/solo/looks.ts";
import { WORLDS } from "@/content/worlds.ts";
import { OFFLINE_MIND_GAMES } from "@/lib/offline/mind_games.ts";

export const HOME_ART = [
  "bullseye",
  "castle",
  "brain",
  "inbox-tray",
  ...OFFLINE_MIND_GAMES.map(({ art }) => art),
];

export const BOARD_ART = [
  "bullseye",
  "clapper-board",
  "inbox-tray",
  "sports-medal",
  "wrapped-gift",
  ...MEDAL_ART,
  ...Object.values(board.HELP_ART),
  ...Object.values(board.SURPRISE_ART),
];

export const ADVENTURE_ART = [
  "alarm-clock",
  "broken-heart",
  "castle",
  "fire",
  "inbox-tray",
  "locked",
  "party-popper",
  "red-heart",
  "star",
  ...Object.values(solo.HELP_ART),
  ...WORLDS.map(({ art }) => art),
];
