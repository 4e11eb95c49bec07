import { useLayoutEffect, useRef } from "preact/hooks";

const textBox = (): HTMLInputElement | null => document.querySelector("main [name=text]");

/** The menu takes the game's place. This gives what notes a half-typed text, to be put back after. */
export function useUnsentText(phase: string, menuOpen: boolean): () => void {
  const kept = useRef<{ phase: string; text?: string }>();
  useLayoutEffect(() => {
    if (menuOpen) return;
    const box = textBox();
    if (box && kept.current?.phase === phase) box.value = kept.current.text ?? "";
    kept.current = undefined;
  }, [menuOpen]);
  return () => kept.current = { phase, text: textBox()?.value };
}
