import type { ComponentChildren, VNode } from "preact";
import { Art, hueStyle, Icon } from "@/components/ui/art.tsx";
import { Act, ActForm, Confirm } from "./act.tsx";
import { Invite } from "./invite.tsx";
import { NightTable } from "./night.tsx";
import { Skip } from "./phase.tsx";
import { useRoom } from "./screen.ts";
import { Seats } from "./seats.tsx";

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
