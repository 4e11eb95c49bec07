import type { VNode } from "preact";
import { Art } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import { MOST_STARS } from "@/lib/adventure/stars.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import { range } from "@/lib/platform/list.ts";

export function Stars({ count, t }: { count: number; t: Translate<"stars_won"> }): VNode {
  return (
    <div class="stars" role="img" aria-label={t("stars_won", { count })}>
      {range(MOST_STARS).map((star) => (
        <span key={star} class={classes(star < count && "is-won")} style={`--nth:${star}`}>
          <Art name="star" />
        </span>
      ))}
    </div>
  );
}
