// The host's say over who sits in the room.
import type { VNode } from "preact";
import { Art, Icon } from "@/components/ui/art.tsx";
import { Field } from "@/components/ui/form.tsx";
import type { HostDesk, RosterSeat } from "@/lib/rooms/view.ts";
import { Act, ActForm } from "./act.tsx";
import { Name } from "./phase.tsx";
import { useRoom } from "./screen.ts";

function SeatRow({ seat }: { seat: RosterSeat }): VNode {
  const { r } = useRoom();
  return (
    <li class="row">
      <span class="grow">
        <Name {...seat} /> {seat.away && <small class="muted">{r("away")}</small>}
      </span>
      {seat.isHost && <Art name="crown" alt={r("host")} />}
      {!seat.isHost && !seat.bot && !seat.away && (
        <Act action={{ type: "hand_over", seat: seat.seat }}>{r("hand_over")}</Act>
      )}
      {!seat.isHost && (
        <Act
          action={{ type: "remove", seat: seat.seat }}
          class="button round"
          aria-label={r("remove", { name: seat.name })}
        >
          <Icon name="xmark" />
        </Act>
      )}
    </li>
  );
}

/** Reaches a player whom the roster does not list. */
function ByName(): VNode {
  const { view, draft, r } = useRoom();
  return (
    <ActForm id="by-name" class="stack" action={`/r/${view.code}?menu=1`}>
      <Field label={r("by_name")} name="text" defaultValue={draft} required />
      {/* A disabled first button keeps Enter from choosing either of the others. */}
      <button type="submit" disabled hidden />
      <div class="actions">
        <Act action={{ type: "hand_over" }} form="by-name">{r("hand_over")}</Act>
        <Act action={{ type: "remove" }} form="by-name">{r("remove_named")}</Act>
      </div>
    </ActForm>
  );
}

function OwnName(): VNode {
  const { view, draft, r } = useRoom();
  return (
    <ActForm id="own-name" class="stack" action={`/r/${view.code}?menu=1`}>
      <Field
        label={r("own_name")}
        name="text"
        defaultValue={draft}
        placeholder={view.you?.name}
        required
      />
      <Act action={{ type: "rename" }} form="own-name">{r("rename")}</Act>
    </ActForm>
  );
}

export function Seats({ desk }: { desk: HostDesk }): VNode {
  const { view, r } = useRoom();
  return (
    <section class="panel stack">
      <h2>{r("players", { count: view.playerCount })}</h2>
      <ul class="stack seats">
        {view.roster?.map((seat) => <SeatRow key={seat.seat} seat={seat} />)}
      </ul>
      {desk.hasUnlisted && <ByName />}
      {desk.canRename && <OwnName />}
      <div class="actions">
        <Act action={{ type: "lock", on: !desk.locked }} aria-pressed={desk.locked}>
          <Icon name="lock" />
          {r("lock")}
        </Act>
        <Act
          action={{ type: "filter_names", on: !desk.filtersNames }}
          aria-pressed={desk.filtersNames}
        >
          {r("filter_names")}
        </Act>
        {desk.barred > 0 && (
          <Act action={{ type: "readmit" }}>{r("readmit", { count: desk.barred })}</Act>
        )}
        {desk.absent > 0 && (
          <Act action={{ type: "clear_absent" }}>{r("clear_absent", { count: desk.absent })}</Act>
        )}
      </div>
    </section>
  );
}

/** For the host: someone on a new device asks for their seat back. */
export function Claims(): VNode {
  const { view, r } = useRoom();
  return (
    <>
      {view.desk?.claims.map(({ seat, name }) => (
        <div key={seat} class="panel row claim" role="alert">
          <p class="grow">{r("claim", { name })}</p>
          <Act action={{ type: "answer_claim", seat, approve: true }} class="button primary">
            {r("allow")}
          </Act>
          <Act action={{ type: "answer_claim", seat, approve: false }}>{r("refuse")}</Act>
        </div>
      ))}
    </>
  );
}
