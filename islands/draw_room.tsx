import type { VNode } from "preact";
import { DRAW_SCREENS } from "@/components/draw/screens.tsx";
import type { RoomProps } from "@/components/rooms/screen.ts";
import { LiveRoom } from "./live_room.tsx";

export default function DrawRoom(props: RoomProps): VNode {
  return <LiveRoom {...props} screens={DRAW_SCREENS} />;
}
