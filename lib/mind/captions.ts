import { sizeOf } from "./dots/level.ts";
import type { MindId } from "./game.ts";

const CAPTIONS: Partial<Record<MindId, (level: number) => string>> = {
  dots: (level) => `${sizeOf(level)}×${sizeOf(level)}`,
};

/** A few words that tell a level from its neighbours in the staff's list. */
export function captionOf(id: MindId, level: number): string {
  return CAPTIONS[id]?.(level) ?? "";
}
