import { Act } from "@/components/rooms/act.tsx";
import type { ScreenProps } from "@/components/rooms/screen.ts";
import type { BoardKey } from "@/content/i18n/board.ts";
import type { BoardAction } from "@/lib/games/board/action.ts";
import { type Help, HELPS } from "@/lib/games/board/numbers.ts";
import type { NewsKind } from "@/lib/games/board/state.ts";
import type { BoardView } from "@/lib/games/board/view.ts";

export type BoardProps = ScreenProps<BoardView, BoardKey>;

export const Move = Act<BoardAction>;

/** Up to this many teams are drawn large. */
export const FEW_TEAMS = 3;

export const LEVELS = ["easy", "medium", "hard"] as const;

/** Which of `LEVELS` a card's value belongs to. */
export function levelOf(value: number): 0 | 1 | 2 {
  return value <= 200 ? 0 : value <= 400 ? 1 : 2;
}

export function teamName({ teams }: BoardView, team: number | null): string {
  return teams[team ?? -1]?.name ?? "";
}

export function isHelp(kind: NewsKind): kind is Help {
  return kind in HELPS;
}

/** Whether this device may act for a team: it is the host's, or a member's. */
export function actsFor({ you, me }: BoardProps["view"], team: number): boolean {
  return !!you?.isHost || me?.team === team;
}
