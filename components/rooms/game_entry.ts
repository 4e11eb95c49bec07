import type { ComponentType } from "preact";
import type { AnyGame, Game, GameState, GameView } from "@/lib/games/game.ts";
import { type Catalog, type Reader, translator } from "@/lib/i18n/translate.ts";
import type { Dealer, Playable } from "@/lib/rooms/dealer.ts";
import type { GameFace, GameKey, RoomProps } from "./screen.ts";

/** All that the site knows of a game. Its styles are the sheet with its id for a name. */
export interface GameEntry extends Playable, Omit<GameFace, "name"> {
  Island: ComponentType<RoomProps>;
  words: Catalog<GameKey>;
}

interface Parts<State extends GameState, Action, View extends GameView, Settings>
  extends Omit<GameEntry, "id" | "rules" | "dealer"> {
  rules: Game<State, Action, View, Settings>;
  dealer: Dealer<State, Settings>;
}

/** Checks that a game's rules and dealer fit each other, then forgets their types. */
export function defineGame<State extends GameState, Action, View extends GameView, Settings>(
  id: string,
  parts: Parts<State, Action, View, Settings>,
): [string, GameEntry] {
  const rules = parts.rules as unknown as AnyGame;
  return [id, { ...parts, id, rules, dealer: parts.dealer as Playable["dealer"] }];
}

export function gameFace({ id, art, hue, setupPath, words }: GameEntry, reader: Reader): GameFace {
  return { id, art, hue, setupPath, name: translator(words, reader)("name") };
}
