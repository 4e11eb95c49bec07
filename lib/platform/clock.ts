export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export type Cancel = () => void;

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  after(delayMs: number, callback: () => void): Cancel;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(delayMs: number, callback: () => void): Cancel {
    const timer = setTimeout(callback, delayMs);
    return () => clearTimeout(timer);
  },
};

/** Calls back at every period until cancelled. */
export function every(clock: Clock, periodMs: number, callback: () => void): Cancel {
  const tick = (): void => {
    cancel = clock.after(periodMs, tick);
    callback();
  };
  let cancel = clock.after(periodMs, tick);
  return () => cancel();
}
