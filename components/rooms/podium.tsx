import type { ComponentChildren, VNode } from "preact";
import { Flaired } from "@/components/site/flair.tsx";
import { Art, tone } from "@/components/ui/art.tsx";
import { range } from "@/lib/platform/list.ts";
import type { Flair } from "@/lib/site/tags.ts";

export const MEDAL_ART = ["1st-place-medal", "2nd-place-medal", "3rd-place-medal"] as const;
const CONFETTI_PIECES = 24;

export interface Place {
  name: string;
  flair?: Flair;
  rank: number;
  /** Says that it is a bot. */
  botLabel?: string;
  /** What stands on its step, such as its score. */
  label: ComponentChildren;
}

/** The first three of `places`, which are best first. */
export function Podium({ places }: { places: Place[] }): VNode {
  return (
    <ol class="podium">
      {places.slice(0, MEDAL_ART.length).map(({ name, flair, rank, label, botLabel }) => (
        <li key={name} class={`rank-${rank}`} style={`--rank:${rank}`}>
          <Art name={MEDAL_ART[rank - 1] ?? "sports-medal"} />
          <span class="name">
            <Flaired name={name} flair={flair} /> {botLabel && <Art name="robot" alt={botLabel} />}
          </span>
          <div class="podium-step">
            <b>{label}</b>
          </div>
        </li>
      ))}
    </ol>
  );
}

export function Confetti(): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {range(CONFETTI_PIECES).map((n) => (
        <i key={n} class={`shape ${tone(n)}`} style={`--n:${n};--lag:${n * 5 % 7}`} />
      ))}
    </div>
  );
}
