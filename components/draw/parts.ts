import { Act } from "@/components/rooms/act.tsx";
import type { ScreenProps } from "@/components/rooms/screen.ts";
import type { DrawKey } from "@/content/i18n/draw.ts";
import type { DrawAction } from "@/lib/games/draw/input.ts";
import type { DrawView, TurnView } from "@/lib/games/draw/view.ts";

export type Props = ScreenProps<DrawView, DrawKey>;
export type TurnProps = Props & { turn: TurnView };

export const Move = Act<DrawAction>;
