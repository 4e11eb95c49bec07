import type { VNode } from "preact";
import { BLUFF_SCREENS } from "@/components/bluff/screens.tsx";
import type { RoomProps } from "@/components/rooms/screen.ts";
import { LiveRoom } from "./live_room.tsx";

export default function BluffRoom(props: RoomProps): VNode {
  return <LiveRoom {...props} screens={BLUFF_SCREENS} />;
}
