import type { VNode } from "preact";
import { BOARD_SCREENS } from "@/components/board/screens.tsx";
import type { RoomProps } from "@/components/rooms/screen.ts";
import { LiveRoom } from "./live_room.tsx";

export default function BoardRoom(props: RoomProps): VNode {
  return <LiveRoom {...props} screens={BOARD_SCREENS} />;
}
