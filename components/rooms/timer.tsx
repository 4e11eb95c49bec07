import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TimerProps } from "@/components/rooms/screen.ts";
import { classes } from "@/components/ui/classes.ts";
import { type Reader, translatorFrom } from "@/lib/i18n/translate.ts";
import { cue } from "@/lib/sound/sound.ts";

const STEP_MS = 100;
const TICKING_MS = 10_000;
const HURRYING_MS = 5000;
/** A shorter phase, such as a reveal, is no race, and does not tick. */
const LEAST_RACE_MS = 15_000;

/** Changes once a second in the last ten, and twice a second in the last five. */
function beatOf(leftMs: number): number | null {
  if (leftMs > TICKING_MS || leftMs <= 0) return null;
  const period = leftMs > HURRYING_MS ? 1000 : 500;
  return Math.ceil(leftMs / period) * period;
}

interface Props extends TimerProps, Reader {
  label: string;
  /** Makes it tick however short it is. */
  isRace?: boolean;
  /** Changes with each word from the server, since two turns can begin with the same time left. */
  version?: number;
}

/** Counts down from the time that the server says is left, so the device's clock plays no part. */
export function Timer(props: Props): VNode {
  const {
    remainingMs,
    limitMs,
    paused,
    label,
    version,
    lang,
    latinDigits,
    isRace = limitMs >= LEAST_RACE_MS,
  } = props;
  const [counted, setCounted] = useState({ from: remainingMs, leftMs: remainingMs });
  const leftMs = counted.from === remainingMs && !paused ? counted.leftMs : remainingMs;
  useEffect(() => {
    if (paused) return;
    const end = performance.now() + remainingMs;
    const count = (): void =>
      setCounted({ from: remainingMs, leftMs: Math.max(0, end - performance.now()) });
    const timer = setInterval(count, STEP_MS);
    count();
    return () => clearInterval(timer);
  }, [remainingMs, paused, version]);

  const beat = paused || !isRace ? null : beatOf(leftMs);
  useEffect(() => {
    if (beat !== null) cue("tick");
  }, [beat]);

  const seconds = Math.ceil(leftMs / 1000);
  return (
    <div
      class={classes("timer", paused && "is-paused", beat !== null && "is-urgent")}
      role="timer"
      aria-label={label}
      style={`--from:${seconds};--spent:${(100 - 100 * leftMs / limitMs).toFixed(1)}`}
    >
      <svg viewBox="0 0 36 36" aria-hidden="true">
        <circle cx="18" cy="18" r="15.9" />
        <circle cx="18" cy="18" r="15.9" />
      </svg>
      <span>
        <b>{translatorFrom({ lang, latinDigits, messages: {} }).number(seconds)}</b>
      </span>
    </div>
  );
}
