import { narrateEnding } from "@/components/rooms/ending.tsx";
import { namesOf } from "@/components/rooms/roll_call.tsx";
import type { Narration, RoomScope } from "@/components/rooms/screen.ts";
import { PLAYERS } from "@/lib/games/outsider/numbers.ts";
import type { Turn } from "@/lib/games/outsider/view.ts";
import { isAwaited, type Props } from "./parts.tsx";
import { partIn } from "./questions.tsx";

function narrateTurn({ view: { said, replies, self }, t }: Props, asking: Turn): Narration {
  if (said || replies) {
    return [...(said ?? []).map(({ name, text }) => `${name}: ${text}`), replies && t("pick_clue")];
  }
  const part = partIn(asking, self);
  return [`${asking.asker.name} ${t("asks")} ${asking.answerer.name}`, part && t(part)];
}

function narrateRound({ view, t }: Props): Narration {
  const { phase, asking, result, isSpy, outsiderCount: count = 1, caught = [], you } = view;
  if (asking) return narrateTurn({ view, t }, asking);
  if (result) {
    return [
      t(isSpy ? "was_spy" : "was_outsider"),
      ...result.outsiders.map(({ name, fate }) =>
        `${name}: ${t(result.isVoid ? "void_round" : `fate_${fate}`)}`
      ),
      `${t(isSpy ? "place_was" : "word_was")} ${result.word}`,
    ];
  }
  switch (phase) {
    case "topic":
      return [t(you?.isHost ? "pick_topic" : "topic_wait")];
    case "card":
      return [view.topic, !view.holder && t("look_at_phones")];
    case "vote":
      return [
        t(isSpy ? "who_is_spy" : "who_is_outsider", { count }),
        view.votedFor !== undefined && t("you_voted"),
      ];
    default:
      return [
        `${t("unmasked")} ${namesOf(caught)}`,
        t(isAwaited(view) ? "last_chance" : "keep_quiet"),
      ];
  }
}

/** A card is never read out unasked, since the whole room can hear a phone. */
export function narrate({ view, t }: Props, r: RoomScope["r"]): Narration {
  const { phase, round, rounds, rows = [], self, holder } = view;
  if (phase === "names") return [t("who_plays")];
  if (view.isCutShort) return [t("cut_short", PLAYERS)];
  if (phase === "finished") return narrateEnding({ rows, you: self }, r);
  return [
    t("round", { round, rounds }),
    ...narrateRound({ view, t }),
    holder && `${t("pass_to")} ${holder.name}`,
  ];
}
