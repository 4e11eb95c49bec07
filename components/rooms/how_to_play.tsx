import type { VNode } from "preact";
import type { Translate } from "@/lib/i18n/translate.ts";
import type { GameKey } from "./screen.ts";

const STEPS = ["how_1", "how_2", "how_3"] as const;

export function HowToPlay({ t }: { t: Translate<GameKey> }): VNode {
  return (
    <ol class="steps">
      {STEPS.map((step, index) => (
        <li key={step}>
          <b aria-hidden="true">{t.number(index + 1)}</b>
          {t(step)}
        </li>
      ))}
    </ol>
  );
}
