import type { PanzoomObject } from "@panzoom/panzoom";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { ZoomLabels } from "@/components/bank/picture.tsx";
import { Icon } from "@/components/ui/art.tsx";
import type { IconName } from "@/components/ui/icon_names.ts";

const MOST_SCALE = 5;
/** How much of the screen a picture fills before any zoom, in percent. */
const FILL = 90;

interface Props {
  labels: ZoomLabels;
  /** The picture closes when this changes. */
  scene: string;
}

/** A copy of a picture's frame, with its pin and covers, as large as the screen allows. */
function enlarged(frame: Element): HTMLElement {
  const copy = frame.cloneNode(true) as HTMLElement;
  const { naturalWidth = 1, naturalHeight = 1 } = frame.querySelector("img") ?? {};
  const width = `min(${FILL}vw, ${FILL * naturalWidth / naturalHeight}vh)`;
  copy.querySelector("img")?.style.setProperty("width", width);
  return copy;
}

function control(icon: IconName, label: string, onClick: () => void): VNode {
  return (
    <button type="button" class="button big" aria-label={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

/** Opens any `[data-zoom]` picture full screen, to be zoomed by buttons, wheel or pinch. */
export function Zoom({ labels, scene }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const holder = useRef<HTMLDivElement>(null);
  const zoom = useRef<PanzoomObject>();

  useEffect(() => {
    const open = async ({ target }: MouseEvent): Promise<void> => {
      const frame = (target as Element).closest("[data-zoom]")?.querySelector(".frame");
      if (!frame) return;
      const { default: panzoom } = await import("@panzoom/panzoom");
      const copy = enlarged(frame);
      zoom.current?.destroy();
      holder.current?.replaceChildren(copy);
      dialog.current?.showModal();
      zoom.current = panzoom(copy, { minScale: 1, maxScale: MOST_SCALE, step: 0.5, canvas: true });
    };
    addEventListener("click", open);
    return () => removeEventListener("click", open);
  }, []);
  useEffect(() => dialog.current?.close?.(), [scene]);

  return (
    <dialog class="zoom" ref={dialog} aria-label={labels.picture}>
      <div
        class="zoom-window"
        ref={holder}
        onWheel={(event) => zoom.current?.zoomWithWheel(event)}
      />
      <div class="row centre">
        {control("plus", labels.zoomIn, () => zoom.current?.zoomIn())}
        {control("minus", labels.zoomOut, () => zoom.current?.zoomOut())}
        {control("xmark", labels.close, () => dialog.current?.close())}
      </div>
    </dialog>
  );
}
