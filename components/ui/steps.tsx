import type { VNode } from "preact";
import type { Translate } from "@/lib/i18n/translate.ts";

/** A numbered list of messages. */
export function Steps<Key extends string>(
  { steps, t }: { steps: readonly Key[]; t: Translate<Key> },
): VNode {
  return (
    <ol class="steps">
      {steps.map((step, index) => (
        <li key={step}>
          <b aria-hidden="true">{t.number(index + 1)}</b>
          {t(step)}
        </li>
      ))}
    </ol>
  );
}
