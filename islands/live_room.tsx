import type { VNode } from "preact";
import { Lobby } from "@/components/rooms/lobby.tsx";
import { Menu } from "@/components/rooms/menu.tsx";
import { Champion } from "@/components/rooms/night.tsx";
import { RoomScreen } from "@/components/rooms/room_screen.tsx";
import type { RoomProps, Screens } from "@/components/rooms/screen.ts";
import { Claims } from "@/components/rooms/seats.tsx";
import { useConnection } from "@/components/rooms/use_connection.ts";
import type { GameView } from "@/lib/games/game.ts";
import { translatorFrom } from "@/lib/i18n/translate.ts";
import type { RoomView } from "@/lib/rooms/view.ts";

/** A room, kept live. It is drawn only inside a game's island, which brings the game's screens. */
export function LiveRoom<View extends GameView, Key extends string>(
  props: RoomProps & { screens: Screens<View, Key> },
): VNode {
  const connection = useConnection(props);
  const [{ view }, { Setup }] = [connection, props.screens];
  const t = translatorFrom(props.words);
  const betweenGames = view.lobby
    ? (
      <Lobby lobby={view.lobby} t={t}>
        {Setup && <Setup view={view as RoomView<Partial<View>>} t={t} />}
      </Lobby>
    )
    : <Champion />;
  return <RoomScreen {...props} {...{ connection, Menu, betweenGames }} notices={<Claims />} />;
}
