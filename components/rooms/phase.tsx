// Small parts that most phases of most games need.
import type { ComponentChildren, VNode } from "preact";
import { Flaired } from "@/components/site/flair.tsx";
import { Art, Icon } from "@/components/ui/art.tsx";
import { Act } from "./act.tsx";
import { flairNamed, useRoom } from "./screen.ts";

/** The running phase's timer, if it has one. */
export function PhaseTimer(): VNode | null {
  const { view: { remainingMs, limitMs }, timer } = useRoom();
  return remainingMs !== null && limitMs ? timer({ remainingMs, limitMs }) : null;
}

/** The top of a game's screen: where we are, the viewer's score, and the timer. */
export function PhaseHead({ children }: { children: ComponentChildren }): VNode {
  const { view, r } = useRoom();
  return (
    <div class="phase-head">
      <div class="row grow">
        {children}
        {view.me && <span class="chip">{r("points", { count: view.me.score })}</span>}
        {view.you && !view.me && (
          <span class="chip">{r(view.you.watching ? "watching" : "you_watch")}</span>
        )}
      </div>
      <PhaseTimer />
    </div>
  );
}

/** For the host: ends the phase now. */
export function Skip({ label, first }: { label?: string; first?: boolean }): VNode | null {
  const { view, r } = useRoom();
  if (!view.desk?.canSkip) return null;
  return (
    <Act
      action={{ type: "skip", phase: view.phase }}
      class={label ? "button primary big" : "button"}
      first={first}
    >
      <Icon name="forward-step" />
      {label ?? r("skip")}
    </Act>
  );
}

/** A seat's name, with its tag and picture. */
export function SeatName({ name }: { name: string }): VNode {
  return <Flaired name={name} flair={flairNamed(useRoom().view, name)} />;
}

/** A player's name, marked if it is a bot's. */
export function Name({ name, bot }: { name: string; bot?: boolean }): VNode {
  const { r } = useRoom();
  return (
    <span class="name">
      <SeatName name={name} /> {bot && <Art name="robot" alt={r("bot")} />}
    </span>
  );
}
