import type { VNode } from "preact";
import type { Look } from "@/components/solo/looks.ts";
import { Art, Icon } from "@/components/ui/art.tsx";
import type { DuelPlayKey } from "@/content/i18n/duel_play.ts";
import { QUESTIONS_PER_ROUND } from "@/lib/duels/numbers.ts";
import type { Face, Mark } from "@/lib/duels/view.ts";
import type { Translate } from "@/lib/i18n/translate.ts";

export const DUEL_LOOK: Look = { art: "crossed-swords", hue: 250, glow: 320 };

const FACE_ART = { bot: "robot", deleted: "ghost", awaited: "hourglass-not-done" };
const MARK_ICONS = { right: "check", wrong: "xmark", hidden: "lock" } as const;

type T = Translate<DuelPlayKey>;

export function nameOf({ is, name }: Pick<Face, "is" | "name">, t: T): string {
  return is === "player" ? name : name || t(`is_${is}`);
}

export function Avatar(
  { face: { is, name, flair } }: { face: Pick<Face, "is" | "name" | "flair"> },
): VNode {
  return (
    <span class="avatar" aria-hidden="true">
      {flair?.portrait
        ? <img src={flair.portrait} alt="" width="100%" />
        : is === "player"
        ? [...name][0]
        : <Art name={FACE_ART[is]} />}
    </span>
  );
}

/** One player's three answers of a round. */
export function Marks({ face, round, t }: { face: Face; round: number; t: T }): VNode {
  const start = round * QUESTIONS_PER_ROUND;
  const marks: Mark[] = face.marks.slice(start, start + QUESTIONS_PER_ROUND);
  const label = `${nameOf(face, t)}: ${marks.map((mark) => t(`mark_${mark}`)).join(", ")}`;
  return (
    <span class="marks" role="img" aria-label={label}>
      {marks.map((mark, index) => (
        <i key={`${index} ${mark}`} class={`mark is-${mark}`}>
          {mark !== "open" && <Icon name={MARK_ICONS[mark]} />}
        </i>
      ))}
    </span>
  );
}
