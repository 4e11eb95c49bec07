import type { JSX, VNode } from "preact";
import type { ContestKey } from "@/content/i18n/contest.ts";
import type { ContestAction } from "@/lib/games/contest/state.ts";
import type { ContestView } from "@/lib/games/contest/view.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import type { RoomAction } from "@/lib/rooms/actions.ts";
import type { RoomView } from "@/lib/rooms/view.ts";

export type T = Translate<ContestKey>;
export type ContestMove = ContestAction | RoomAction | { type: "knock" };

/** What the server says to a device: in the page, and as JSON after that. */
export interface ContestScene {
  /** `null` for a member of the family who has no seat. */
  view: RoomView<Partial<ContestView>> | null;
  hasAsked: boolean;
  /** For the host alone. */
  screenUrl?: string;
  problem?: string;
}

export function moveValue(move: ContestMove): string {
  return JSON.stringify(move);
}

export function Move(
  { move, ...button }: { move: ContestMove } & JSX.IntrinsicElements["button"],
): VNode {
  return (
    <button type="submit" form="move" name="move" value={moveValue(move)} class="go" {...button} />
  );
}
