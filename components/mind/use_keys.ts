import { useLayoutEffect } from "preact/hooks";

/** Hears plain key presses anywhere on the page, unless a dialog is open. `true` uses one up. */
export function useKeys(onKey: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const isOthers = event.ctrlKey || event.metaKey || event.altKey ||
        document.querySelector("dialog[open]");
      if (!isOthers && onKey(event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

/** The digit of a key by its place, so that any layout and a pad without Num Lock work. */
export function digitOf({ code, repeat }: KeyboardEvent): number | null {
  const digit = code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
  return digit && !repeat ? Number(digit) : null;
}
