import type { VNode } from "preact";

/** An Arabic word in tiles, as a picture for an opening card. */
export function SampleTiles({ word }: { word: string }): VNode {
  return (
    <div class="sample-tiles" lang="ar" dir="rtl" aria-hidden="true">
      {[...word].map((letter, order) => <span key={order} style={`--order:${order}`}>{letter}
      </span>)}
    </div>
  );
}
