import { narrateEnding } from "@/components/rooms/ending.tsx";
import { namesOf } from "@/components/rooms/roll_call.tsx";
import type { Narration, RoomScope } from "@/components/rooms/screen.ts";
import type { LikelyProps } from "./parts.ts";

export function narrate({ view, t }: LikelyProps, r: RoomScope["r"]): Narration {
  const { ranking, result, question, round, rounds, me } = view;
  if (ranking) return narrateEnding({ rows: ranking, you: me?.player }, r);
  if (!result) {
    const step = me && t(me.vote === null ? "vote_now" : "voted");
    return [t("round", { round, rounds }), question.text, step];
  }
  if (result.holders.length === 0) return [t("no_votes")];
  return [
    `${result.title}: ${namesOf(result.holders)}`,
    me && t(me.gain > 0 ? "you_scored" : "no_point"),
  ];
}
