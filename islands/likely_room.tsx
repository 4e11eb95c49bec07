import type { VNode } from "preact";
import { LIKELY_SCREENS } from "@/components/likely/screens.tsx";
import type { RoomProps } from "@/components/rooms/screen.ts";
import { LiveRoom } from "./live_room.tsx";

export default function LikelyRoom(props: RoomProps): VNode {
  return <LiveRoom {...props} screens={LIKELY_SCREENS} />;
}
