import type { VNode } from "preact";
import { classes } from "@/components/ui/classes.ts";
import type { Picture as PictureData } from "@/lib/bank/question.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import { Credit } from "./credit.tsx";

interface Props {
  picture: PictureData;
  /** The same for every picture, so that it gives nothing away. */
  alt: string;
  aside?: boolean;
}

/** A question's picture, with its pin and covers. A tap opens the zoom. */
export function Picture({ picture: { src, hide, pin, credit }, alt, aside }: Props): VNode {
  return (
    <figure class={classes("picture", aside && "is-aside")}>
      <button type="button" data-zoom>
        <span class="frame">
          <img src={src} alt={alt} draggable={false} />
          {hide?.map(([x, y, width, height], index) => (
            <i
              key={index}
              class="cover"
              style={`left:${x}%;top:${y}%;width:${width}%;height:${height}%`}
            />
          ))}
          {pin && <i class="pin" style={`left:${pin[0]}%;top:${pin[1]}%`} />}
        </span>
      </button>
      <Credit credit={credit} />
    </figure>
  );
}

export type ZoomLabels = Record<"picture" | "zoomIn" | "zoomOut" | "close", string>;

/** The words of the full-screen view that a picture opens. */
export function zoomLabels(t: Translate<"picture" | "zoom_in" | "zoom_out" | "close">): ZoomLabels {
  return { picture: t("picture"), zoomIn: t("zoom_in"), zoomOut: t("zoom_out"), close: t("close") };
}
