import type { PanzoomObject } from "@panzoom/panzoom";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { ZoomLabels } from "@/components/bank/picture.tsx";
import { Icon } from "@/components/ui/art.tsx";

const MOST_SCALE = 5;
/** How much of the screen a picture fills before any zoom. */
const FILL = 0.9;

interface Props {
  labels: ZoomLabels;
  /** The picture closes when this changes. */
  scene: string;
}

/** A copy of a picture's frame, with its pin and covers, as large as the screen allows. */
function enlarged(frame: Element): HTMLElement {
  const copy = frame.cloneNode(true) as HTMLElement;
  const { naturalWidth = 1, naturalHeight = 1 } = frame.querySelector("img") ?? {};
  const width = FILL * Math.min(innerWidth, innerHeight * naturalWidth / naturalHeight);
  copy.querySelector("img")?.style.setProperty("width", `${width}px`);
  return copy;
}

/** Opens any `[data-zoom]` picture full screen, to be zoomed by buttons, wheel or pinch. */
export default function Zoom({ labels, scene }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const holder = useRef<HTMLDivElement>(null);
  const zoom = useRef<PanzoomObject>();

  useEffect(() => {
    addEventListener("click", async ({ target }) => {
      const frame = (target as Element).closest("[data-zoom]")?.querySelector(".frame");
      if (!frame) return;
      const { default: panzoom } = await import("@panzoom/panzoom");
      const copy = enlarged(frame);
      zoom.current?.destroy();
      holder.current?.replaceChildren(copy);
      dialog.current?.showModal();
      zoom.current = panzoom(copy, { minScale: 1, maxScale: MOST_SCALE, step: 0.5, canvas: true });
    });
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
        <button
          type="button"
          class="button big"
          aria-label={labels.zoomIn}
          onClick={() => zoom.current?.zoomIn()}
        >
          <Icon name="plus" />
        </button>
        <button
          type="button"
          class="button big"
          aria-label={labels.zoomOut}
          onClick={() => zoom.current?.zoomOut()}
        >
          <Icon name="minus" />
        </button>
        <button
          type="button"
          class="button big"
          aria-label={labels.close}
          onClick={() => dialog.current?.close()}
        >
          <Icon name="xmark" />
        </button>
      </div>
    </dialog>
  );
}
