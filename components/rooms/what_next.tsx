import type { ComponentChildren, VNode } from "preact";
import { Act } from "./act.tsx";
import { useRoom } from "./screen.ts";

/** After a game: the host plays again or moves on, and the others are told to wait. */
export function WhatNext({ children }: { children?: ComponentChildren }): VNode {
  const { view, r } = useRoom();
  if (!view.desk) return <p class="centre muted">{r("wait_for_next")}</p>;
  return (
    <div class="actions is-pinned">
      {children ?? (
        <Act action={{ type: "switch", game: view.game }} class="button big">{r("play_again")}</Act>
      )}
      <a class="button primary big" href="?menu=1" data-menu data-first>{r("next_game")}</a>
    </div>
  );
}
