import type { ScreenProps } from "@/components/rooms/screen.ts";
import type { BluffKey } from "@/content/i18n/bluff.ts";
import type { BluffView } from "@/lib/games/bluff/view.ts";

export type BluffProps = ScreenProps<BluffView, BluffKey>;
