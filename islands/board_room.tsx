import type { VNode } from "preact";
import { boardScreens } from "@/components/board/screens.tsx";
import type { RoomProps } from "@/components/rooms/screen.ts";
import { LiveRoom } from "./live_room.tsx";
import Wheel from "./wheel.tsx";

const SCREENS = boardScreens((labels, stop) => <Wheel labels={labels} stop={stop} />);

export default function BoardRoom(props: RoomProps): VNode {
  return <LiveRoom {...props} screens={SCREENS} />;
}
