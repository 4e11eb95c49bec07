import type { ScreenProps } from "@/components/rooms/screen.ts";
import type { BluffKey } from "@/content/i18n/bluff.ts";
import type { BluffView } from "@/lib/games/bluff/view.ts";

export type BluffProps = ScreenProps<BluffView, BluffKey>;

const SHORT_ANSWER = 24;

/** A long answer is set smaller, so that it fits. */
export function lengthClass(text: string): string | null {
  return text.length > SHORT_ANSWER ? "is-long" : null;
}
