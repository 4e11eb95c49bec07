// What the question pages of solo play and of duels have in common.
import type { Scene } from "@/components/solo/use_play.ts";
import type { Props } from "@/islands/solo_play.tsx";
import { SECOND } from "@/lib/platform/clock.ts";
import type { PlayView } from "@/lib/solo/view.ts";
import type { Ctx } from "@/lib/web/define.ts";

/** Whether it is the question's script that asks. */
export function wantsScene({ req }: Ctx): boolean {
  return req.headers.get("accept") === "application/json";
}

/** Makes the page a game screen which, with script off, loads again when its clock changes. */
export function stageQuestion<View extends PlayView>(
  { state, url: { pathname: path } }: Ctx,
  scene: Scene<View>,
): Pick<Props<View>, "scene" | "path" | "effects"> {
  const { clock } = scene.view;
  const { sound, playful } = state.preferences;
  state.stage = true;
  if (clock) state.refresh = { seconds: Math.ceil((clock.frozenMs || clock.dueMs) / SECOND), path };
  return { scene, path, effects: { sound, playful } };
}
