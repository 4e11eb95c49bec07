import type { VNode } from "preact";
import { Art } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import type { NightRow } from "@/lib/rooms/night.ts";
import type { RoomView } from "@/lib/rooms/view.ts";
import { SeatName } from "./phase.tsx";
import { Confetti, MEDAL_ART } from "./podium.tsx";
import { useRoom } from "./screen.ts";

const MEDAL_KEYS = ["gold", "silver", "bronze"] as const;

/** The night's medals: the top few, and the viewer. */
export function NightTable(): VNode | null {
  const { view: { night }, r } = useRoom();
  if (!night) return null;
  const { top, yours, gamesPlayed } = night;
  const rows = yours && !top.some(({ seat }) => seat === yours.seat) ? [...top, yours] : top;
  return (
    <section class="panel night">
      <h2>{r("night_table", { count: gamesPlayed })}</h2>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">{r("player")}</th>
            {MEDAL_KEYS.map((key, place) => (
              <th key={key} scope="col">
                <Art name={MEDAL_ART[place] ?? ""} alt={r(key)} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ seat, name, medals, rank }) => (
            <tr key={seat} class={classes(seat === yours?.seat && "is-you")}>
              <th scope="row">
                <span class="chip">{r.number(rank)}</span> <SeatName name={name} />
              </th>
              {medals.map((count, place) => <td key={place}>{r.number(count)}</td>)}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function championsOf({ night }: RoomView): NightRow[] {
  return night?.top.filter(({ rank, medals }) => rank === 1 && medals.some(Boolean)) ?? [];
}

/** The end of the night. */
export function Champion(): VNode {
  const { view, r } = useRoom();
  const champions = championsOf(view);
  const isWon = champions.length > 0;
  return (
    <>
      {isWon && <Confetti />}
      <div class="ending">
        <div class="stack centre champion">
          <Art name={isWon ? "trophy" : "crescent-moon"} />
          <h2>
            {isWon ? r("champion", { count: champions.length }) : r("no_champion")}
          </h2>
          <p class="headline row centre">
            {champions.map(({ seat, name }) => (
              <span key={seat}>
                <SeatName name={name} />
              </span>
            ))}
          </p>
        </div>
        {isWon && <NightTable />}
      </div>
      <div class="actions is-pinned">
        {view.desk && <a class="button primary big" href="?menu=1" data-menu>{r("new_night")}</a>}
        <a class="button big" href="/">{r("home")}</a>
      </div>
    </>
  );
}
