import { useLayoutEffect, useState } from "preact/hooks";

/** Whether the game is out of sight: its tab is hidden, or a dialog covers it. */
export function usePageHidden(): boolean {
  const [isHidden, setHidden] = useState(false);
  useLayoutEffect(() => {
    const look = (): void =>
      setHidden(document.hidden || document.querySelector("dialog[open]") !== null);
    const dialogs = new MutationObserver(look);
    dialogs.observe(document.body, { subtree: true, attributeFilter: ["open"] });
    document.addEventListener("visibilitychange", look);
    look();
    return () => {
      dialogs.disconnect();
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return isHidden;
}
