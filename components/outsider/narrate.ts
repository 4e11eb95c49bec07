import { outcomeOf } from "@/components/rooms/ending.tsx";
import type { Narration, RoomScope } from "@/components/rooms/screen.ts";
import type { Props } from "./parts.tsx";

/** A card is never read out unasked, since the whole room can hear a phone. */
export function narrate({ view, t }: Props, r: RoomScope["r"]): Narration {
  const { phase, round, rounds, asking, said = [], result, rows = [], isSpy, outsiderCount } = view;
  if (phase === "finished") return [!view.isCutShort && outcomeOf(rows, r)];
  if (result) {
    return [
      t(isSpy ? "was_spy" : "was_outsider"),
      ...result.outsiders.map(({ name, fate }) => `${name}: ${t(`fate_${fate}`)}`),
      `${t(isSpy ? "place_was" : "word_was")} ${result.word}`,
    ];
  }
  return [
    round > 0 && t("round", { round, rounds }),
    phase === "card" && t("look_at_phones"),
    ...said.map(({ name, text }) => `${name}: ${text}`),
    view.replies
      ? t("pick_clue")
      : asking && `${asking.asker.name} ${t("asks")} ${asking.answerer.name}`,
    phase === "vote" && t(isSpy ? "who_is_spy" : "who_is_outsider", { count: outsiderCount ?? 1 }),
    phase === "guess" && t("unmasked"),
  ];
}
