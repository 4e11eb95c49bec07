import type { ComponentChildren, VNode } from "preact";
import { Art, hueStyle, Icon } from "@/components/ui/art.tsx";
import { Field } from "@/components/ui/form.tsx";
import type { HostDesk, RosterSeat } from "@/lib/rooms/view.ts";
import { Act, ActForm, Confirm } from "./act.tsx";
import { Invite } from "./invite.tsx";
import { NightTable } from "./night.tsx";
import { Name, Skip } from "./phase.tsx";
import { useRoom } from "./screen.ts";

function Switcher({ abandon }: { abandon: boolean }): VNode {
  const { view, games, r } = useRoom();
  return (
    <>
      <ul class="tiles switcher">
        {games.filter(({ isClosed }) => !isClosed).map(({ id, name, art, hue }) => (
          <li key={id}>
            <Act
              action={{ type: "switch", game: id, abandon }}
              class="button hued"
              style={hueStyle(hue)}
              data-closes
            >
              <Art name={art} />
              {name}
            </Act>
          </li>
        ))}
      </ul>
      {view.phase !== "champion" && (
        <Act action={{ type: "end_night", abandon }} data-closes>
          <Art name="trophy" />
          {r("end_night")}
        </Act>
      )}
    </>
  );
}

function NextGame(): VNode {
  const { view, r } = useRoom();
  // Only a running game leaves the night's table out of the view.
  const isRunning = !view.night;
  return (
    <section class="panel stack">
      <h2>{r("next_game")}</h2>
      {isRunning
        ? (
          <Confirm label={r("change_game")} warning={r("abandon_warning")}>
            <Switcher abandon />
          </Confirm>
        )
        : <Switcher abandon={false} />}
    </section>
  );
}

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

function Seats({ desk }: { desk: HostDesk }): VNode {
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

function Yours(): VNode {
  const { view: { you, code }, r } = useRoom();
  return (
    <section class="panel actions">
      <a class="button" href={`/tv/${code}`} target="_blank">
        <Icon name="tv" />
        {r("open_tv")}
      </a>
      <a class="button" href={`/settings?back=/r/${code}`}>{r("settings")}</a>
      <a class="button" href={`/report-name?room=${code}`}>
        <Icon name="flag" />
        {r("report_name")}
      </a>
      <Act action={{ type: "watch", on: !you?.watching }} aria-pressed={!!you?.watching}>
        <Icon name="eye" />
        {r("only_watch")}
      </Act>
      <Confirm label={r("leave")} warning={r("leave_warning")}>
        {/* It posts itself even with script, since the page must go too. */}
        <ActForm id="leave" data-act={undefined}>
          <Act action={{ type: "leave" }} form="leave" class="button danger">{r("leave")}</Act>
        </ActForm>
      </Confirm>
    </section>
  );
}

/** All that a seat can do besides play. `children` are the running game's own entries. */
export function Menu({ children }: { children: ComponentChildren }): VNode {
  const { view: { desk, night } } = useRoom();
  return (
    <div class="menu">
      <div class="stack">
        {desk && night && <NextGame />}
        {children}
        {desk?.canSkip && (
          <div class="actions" data-closes>
            <Skip />
          </div>
        )}
        {desk && !night && <NextGame />}
        {night && night.gamesPlayed > 0 && <NightTable />}
      </div>
      <div class="stack">
        <Invite />
        <Yours />
      </div>
      {desk && <Seats desk={desk} />}
    </div>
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
