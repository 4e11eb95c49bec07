import type { ComponentChildren, VNode } from "preact";
import { Act } from "@/components/rooms/act.tsx";
import { Name, PhaseHead } from "@/components/rooms/phase.tsx";
import { RollCall } from "@/components/rooms/roll_call.tsx";
import type { ScreenProps } from "@/components/rooms/screen.ts";
import { Art, Shape, tone } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import type { OutsiderKey } from "@/content/i18n/outsider.ts";
import type { OutsiderAction } from "@/lib/games/outsider/input.ts";
import type { OutsiderView, Person } from "@/lib/games/outsider/view.ts";

export type Props = ScreenProps<OutsiderView, OutsiderKey>;

export const Move = Act<OutsiderAction>;

/** More people than this are drawn smaller. */
const CROWD = 8;
/** The suspects that a tally names. */
const TALLY_SHOWN = 4;

export function crowdClass(people: readonly unknown[]): string | false {
  return people.length > CROWD && "is-crowd";
}

/** Whether the running phase waits for this device. */
export function isAwaited({ self, waiting = [] }: OutsiderView): boolean {
  return self !== undefined && waiting.includes(self);
}

export function Head({ view, t }: Props): VNode {
  const { round, rounds, topic, me, self, onePhone } = view;
  const chips = (
    <>
      <span class="chip">{t("round", { round, rounds })}</span>
      {topic && <bdi class="chip topic">{topic}</bdi>}
      {me && self === undefined && <span class="chip">{t("next_time")}</span>}
    </>
  );
  // On one phone no seat has a score, and nobody is only watching.
  return onePhone ? <div class="phase-head row">{chips}</div> : <PhaseHead>{chips}</PhaseHead>;
}

export function Tag({ who }: { who: Person }): VNode {
  return (
    <span class={classes("chip toned tag", tone(who.person))}>
      <Shape />
      <Name {...who} />
    </span>
  );
}

/** Everyone in the round, lit up once they have acted. */
export function Progress({ view: { circle = [], waiting = [] } }: Props): VNode {
  const called = circle.map((who) => ({
    ...who,
    player: who.person,
    done: !waiting.includes(who.person),
  }));
  return <RollCall called={called.sort((a, b) => a.player - b.player)} />;
}

export function PassTo({ holder, t }: Pick<Props, "t"> & { holder: Person }): VNode {
  return (
    <p key={holder.person} class="row centre pass-to">
      {t("pass_to")}
      <Tag who={holder} />
    </p>
  );
}

/** A large picture over a headline. */
export function Poster({ art, children }: { art: string; children: ComponentChildren }): VNode {
  return (
    <div class="poster">
      <Art name={art} />
      <h2 class="headline">{children}</h2>
    </div>
  );
}

export function Tally({ view: { tally = [] }, t }: Props): VNode | null {
  if (tally.length === 0) return null;
  return (
    <p class="row centre tally">
      <span class="muted">{t("votes")}</span>
      {tally.slice(0, TALLY_SHOWN).map((who) => (
        <span key={who.person} class="chip">
          <Name {...who} />
          <b>{t.number(who.votes)}</b>
        </span>
      ))}
      {tally.length > TALLY_SHOWN && "…"}
    </p>
  );
}
