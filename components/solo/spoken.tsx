// What a screen reader is told of a question, beside what the screen shows.
import type { VNode } from "preact";
import { useHasPassed } from "@/components/ui/use_alarm.ts";
import { SECOND } from "@/lib/platform/clock.ts";
import type { PlayProps } from "./parts.tsx";

const WARNING_MS = 5 * SECOND;

/** Describes the question's group, so that its options are heard with no search for them. */
export function SpokenOptions(
  { view: { options, removed, clock, prompt: { lang } }, t, tags }:
    & PlayProps
    & { tags?: (string | null)[] },
): VNode {
  const left = options.flatMap((text, index) => {
    const words = [t.digits(text, lang), tags?.[index]].filter(Boolean).join(" ");
    return removed.includes(index) ? [] : `${t.number(index + 1)}: ${words}.`;
  });
  return (
    <p id="spoken-options" hidden>
      {left.join(" ")}{" "}
      {clock && t("seconds_left", { count: Math.ceil(clock.remainingMs / SECOND) })}
    </p>
  );
}

/** A timer is silent, so this speaks once, near its end. */
export function TimeWarning({ view: { clock }, t }: PlayProps): VNode {
  const isCalm = clock && clock.remainingMs > WARNING_MS;
  const isLate = useHasPassed(
    isCalm ? clock.frozenMs + clock.remainingMs - WARNING_MS : null,
    clock,
  );
  return (
    <p class="unseen" role="status">
      {isLate && t("seconds_left", { count: WARNING_MS / SECOND })}
    </p>
  );
}
