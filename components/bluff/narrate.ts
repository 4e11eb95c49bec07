import { narrateEnding, standingOf } from "@/components/rooms/ending.tsx";
import { namesOf } from "@/components/rooms/roll_call.tsx";
import type { Narration, RoomScope } from "@/components/rooms/screen.ts";
import type { BluffProps } from "./parts.ts";
import { verdictOf } from "./reveal.tsx";

export function narrate({ view, t }: BluffProps, r: RoomScope["r"]): Narration {
  const { ranking, truth, lie, options, question, round, rounds, me } = view;
  if (ranking) return narrateEnding({ rows: ranking, you: me?.player }, r);
  if (lie) {
    const { text, believers, authors } = lie;
    const source = authors.length > 0 ? `${t("written_by")} ${namesOf(authors)}` : t("our_lie");
    // One line, or what two lies have in common would be read out only once.
    return [`${text}: ${t("a_lie")} ${t("believed_by")} ${namesOf(believers)}. ${source}`];
  }
  if (truth) {
    const own = truth.rows.find(({ player }) => player === me?.player);
    return [
      `${t("the_truth")}: ${truth.text}`,
      me && t(verdictOf(view)),
      own && standingOf(own, r),
    ];
  }
  const asked = [t("round", { round, rounds }), question.text];
  if (!options) return [...asked, t(me?.lie ? "keep_straight_face" : "write_lie")];
  return [...asked, t("which_is_true"), options.join(". "), me && me.pick !== null && t("picked")];
}
