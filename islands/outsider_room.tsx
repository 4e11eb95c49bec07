import type { VNode } from "preact";
import { OUTSIDER_SCREENS } from "@/components/outsider/screens.tsx";
import type { RoomProps } from "@/components/rooms/screen.ts";
import { LiveRoom } from "./live_room.tsx";

export default function OutsiderRoom(props: RoomProps): VNode {
  return <LiveRoom {...props} screens={OUTSIDER_SCREENS} />;
}
