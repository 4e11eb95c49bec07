import type { VNode } from "preact";
import { Art, tone } from "@/components/ui/art.tsx";

/** One tap, with nothing to type, starts a game against bots. */
export function BotsForm({ game, label }: { game: string; label: string }): VNode {
  return (
    <form class="stack" method="post" action={`/play/${game}`}>
      <button type="submit" class={`button big toned ${tone(1)}`} name="bots" value="1">
        <Art name="robot" />
        {label}
      </button>
    </form>
  );
}
