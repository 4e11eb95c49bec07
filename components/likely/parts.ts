import type { ScreenProps } from "@/components/rooms/screen.ts";
import type { LikelyKey } from "@/content/i18n/likely.ts";
import type { LikelyView } from "@/lib/games/likely/view.ts";

export type LikelyProps = ScreenProps<LikelyView, LikelyKey>;
