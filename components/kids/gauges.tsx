import type { VNode } from "preact";
import { Art } from "@/components/ui/art.tsx";
import { range } from "@/lib/platform/list.ts";

interface Props {
  full: number;
  of: number;
  label: string;
}

export function Pips({ full, of, label }: Props): VNode {
  return (
    <span class="pips" role="img" aria-label={label}>
      {range(of).map((n) => <i key={n} class={n < full ? "full" : undefined} />)}
    </span>
  );
}

export function Hearts({ full, of, label }: Props): VNode {
  return (
    <span class="hearts" role="img" aria-label={label}>
      {range(of).map((n) => <Art key={n} name={n < full ? "red-heart" : "white-heart"} />)}
    </span>
  );
}
