import type { ComponentChildren, VNode } from "preact";
import { classes } from "@/components/ui/classes.ts";
import { PhaseHead, Skip } from "./phase.tsx";
import { useRoom } from "./screen.ts";

interface Props {
  /** Says which round this is. */
  label: string;
  /** The round is being revealed, and waits for nobody's move. */
  isOver: boolean;
  children: ComponentChildren;
}

/** The frame of a round in which everyone answers one card. */
export function Round({ label, isOver, children }: Props): VNode {
  const { view, r } = useRoom();
  return (
    <>
      <PhaseHead>
        <span class="chip">{label}</span>
      </PhaseHead>
      {children}
      {view.desk && (
        <div class={classes("actions host-step", isOver && "is-pinned")}>
          <Skip label={isOver ? r("next") : undefined} first={isOver} />
        </div>
      )}
    </>
  );
}
