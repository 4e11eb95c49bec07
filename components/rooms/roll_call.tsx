import type { VNode } from "preact";
import { Icon, Shape, tone } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import type { Called, Person } from "@/lib/games/roll_call.ts";
import { Name } from "./phase.tsx";
import { useRoom } from "./screen.ts";

/** A longer list than this is set smaller where room is short. */
const FEW_PEOPLE = 8;

function listClass(people: Person[]): string {
  return classes("row centre people", people.length > FEW_PEOPLE && "is-many");
}

/** For a screen reader. */
export function namesOf(people: Pick<Person, "name">[]): string {
  return people.map(({ name }) => name).join(", ");
}

/** Players, each in their own colour. */
export function People({ people }: { people: Person[] }): VNode {
  return (
    <ul class={listClass(people)}>
      {people.map((person, index) => (
        <li key={person.player} class={`chip toned ${tone(person.player)}`} style={`--n:${index}`}>
          <Shape />
          <Name {...person} />
        </li>
      ))}
    </ul>
  );
}

/** Who has acted, and who is still being waited for. */
export function RollCall({ called }: { called: Called[] }): VNode {
  const { r } = useRoom();
  const count = called.filter(({ done, away }) => !done && !away).length;
  return (
    <section class="roll-call">
      <p role="status">{r("waiting", { count, all: called.length })}</p>
      <ul class={listClass(called)}>
        {called.map(({ player, name, bot, done, away }) => (
          <li key={player} class={classes("chip", tone(player), done ? "toned" : "is-awaited")}>
            {done ? <Icon name="check" /> : away ? <small>{r("away")}</small> : <i class="dot" />}
            <Name name={name} bot={bot} />
            {done && <span class="unseen">{r("has_acted")}</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}
