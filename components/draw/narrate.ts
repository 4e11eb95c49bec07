import { narrateEnding } from "@/components/rooms/ending.tsx";
import type { Narration, RoomScope } from "@/components/rooms/screen.ts";
import { AWARDS, galleryStep } from "./gallery.tsx";
import type { Props, TurnProps } from "./parts.ts";
import { spelledOut } from "./word.tsx";

/** The word is never read out before its reveal, since the whole room can hear a phone. */
function narrateTurn({ view: { phase, names, me }, turn, t }: TurnProps): Narration {
  const { drawer, options, word, hint, gains } = turn;
  const name = names[drawer] ?? "";
  if (phase === "choose") return [options ? t("choose") : t("choosing", { name })];
  if (phase === "reveal") {
    return [`${t("the_word")} ${word}`, !gains.some(Boolean) && t("nobody_solved")];
  }
  if (!hint) return [t("drawing_by", { name }), me?.player !== drawer && t("you_solved")];
  const letters = hint.flat();
  return [
    t("drawing_by", { name }),
    t("letters", { count: letters.length }),
    letters.some(Boolean) && spelledOut(hint, t),
  ];
}

export function narrate({ view, t }: Props, r: RoomScope["r"]): Narration {
  const { phase, turn, gallery, awards, names, rows, me } = view;
  if (phase === "finished") return narrateEnding({ rows, you: me?.player }, r);
  if (turn) return narrateTurn({ view, turn, t });
  if (gallery) return [t(galleryStep(view))];
  if (!awards) return [t("get_ready")];
  return AWARDS.flatMap((award) =>
    awards[award].drawings.map(({ word, player }) => `${t(award)}: ${word}, ${names[player]}`)
  );
}
