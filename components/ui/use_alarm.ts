import { type Inputs, useEffect, useState } from "preact/hooks";

/**
 * Rings after a wait, if there is one. It also rings whenever the page comes back into view, since
 * a phone that slept has stopped its timers. A change of `inputs` sets it again.
 */
export function useAlarm(waitMs: number | null, ring: () => void, inputs: Inputs): void {
  useEffect(() => {
    const timer = waitMs === null ? undefined : setTimeout(ring, waitMs);
    const wake = (): unknown => document.hidden || ring();
    document.addEventListener("visibilitychange", wake);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", wake);
    };
  }, inputs);
}

/** Whether `waitMs` have passed since `moment` last changed. With no wait, they never do. */
export function useHasPassed(waitMs: number | null, moment: unknown): boolean {
  const [passed, setPassed] = useState<unknown>();
  useEffect(() => {
    if (waitMs === null) return;
    const timer = setTimeout(() => setPassed(moment), waitMs);
    return () => clearTimeout(timer);
  }, [moment]);
  return waitMs !== null && passed === moment;
}
