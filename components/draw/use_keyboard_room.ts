import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/**
 * A phone's keyboard covers the page without resizing it. This gives an element the height that is
 * still seen, as `--seen`, and keeps the box that is typed in above the keyboard.
 */
export function useKeyboardRoom(): RefObject<HTMLDivElement> {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const viewport = globalThis.visualViewport;
    if (!viewport) return;
    const fit = (): void => {
      element.current?.style.setProperty("--seen", `${viewport.height * viewport.scale}px`);
      const box = element.current?.querySelector("input:focus");
      if (box) box.scrollIntoView({ block: "nearest" });
    };
    fit();
    viewport.addEventListener("resize", fit);
    return () => viewport.removeEventListener("resize", fit);
  }, []);
  return element;
}
