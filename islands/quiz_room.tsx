import type { VNode } from "preact";
import { QUIZ_SCREENS } from "@/components/quiz/screens.tsx";
import type { RoomProps } from "@/components/rooms/screen.ts";
import { LiveRoom } from "./live_room.tsx";

export default function QuizRoom(props: RoomProps): VNode {
  return <LiveRoom {...props} screens={QUIZ_SCREENS} />;
}
