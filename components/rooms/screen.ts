// What a game's screens and the live room agree on.
import { type ComponentType, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { RoomKey } from "@/content/i18n/room.ts";
import type { GameView } from "@/lib/games/game.ts";
import type { Translate, Words } from "@/lib/i18n/translate.ts";
import type { SoundChoices } from "@/lib/players/look.ts";
import type { RoomView } from "@/lib/rooms/view.ts";
import type { Flair } from "@/lib/site/tags.ts";
import type { Cue } from "@/lib/sound/effects.ts";

/**
 * What every game's catalog has. A lobby choice `x` also needs `setting_x`, and `x_VALUE` for each
 * value that is not shown as a bare number.
 */
export type GameKey = "name" | "tagline" | "how_1" | "how_2" | "how_3";

export interface GameFace {
  id: string;
  name: string;
  art: string;
  hue: number;
  /** A page on which the host makes choices too large for the lobby. It takes `?room=CODE`. */
  setupPath?: string;
  /** Hidden by the owner: a room that has it plays on, but it is not offered. */
  isClosed?: boolean;
}

/** The props of a game's island. */
export interface RoomProps {
  view: RoomView;
  words: Words;
  roomWords: Words<RoomKey>;
  games: GameFace[];
  /** The public screen, which holds no seat and shows no controls. */
  isTv: boolean;
  /** Where phones can reach this server. */
  origin: string;
  sound: SoundChoices;
  menuOpen: boolean;
  /** After a refused post: why, and what had been typed. */
  problem?: string;
  draft?: string;
}

export interface ScreenProps<View, Key extends string> {
  view: RoomView<View>;
  t: Translate<Key>;
}

/** Lines for a screen reader. Each is read out when it first appears; the empty are left out. */
export type Narration = (string | false | null | undefined)[];

export interface Screens<View extends GameView, Key extends string> {
  /** Every phase from the start of the game to `finished`. */
  Play: ComponentType<ScreenProps<View, Key>>;
  /** More for the host's lobby, below the game's choices. */
  Setup?: ComponentType<ScreenProps<Partial<View>, Key>>;
  /** More for the menu while the game is on the table. */
  Menu?: ComponentType<ScreenProps<View, Key>>;
  /** What a screen reader is told of the game as it stands. Never a secret: others may hear it. */
  narrate?(props: ScreenProps<View, Key>, r: Translate<RoomKey>): Narration;
  /** The sound of a change. Without this, each new phase has one. */
  cueFor?(view: RoomView<View>, before: RoomView<View>): Cue | null;
}

export interface TimerProps {
  remainingMs: number;
  limitMs: number;
  paused?: boolean;
}

export interface RoomScope extends Pick<RoomProps, "view" | "games" | "isTv" | "origin" | "draft"> {
  /** The room's own words. */
  r: Translate<RoomKey>;
  /** The action, as JSON, that was sent and does not show in the view yet. */
  pending: string | null;
  timer(props: TimerProps): VNode;
  /** Sends an action with no form. It works only with script. */
  send(action: object): void;
}

export const RoomContext = createContext<RoomScope | null>(null);

export function useRoom(): RoomScope {
  const scope = useContext(RoomContext);
  if (!scope) throw new Error("a room's component was drawn outside a room");
  return scope;
}

export function flairNamed({ flairs }: RoomView, name: string): Flair | undefined {
  return flairs?.find((flair) => flair.name === name);
}
