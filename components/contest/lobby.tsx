import type { VNode } from "preact";
import { Art, Icon } from "@/components/ui/art.tsx";
import type { HostDesk, Lobby, RoomView } from "@/lib/rooms/view.ts";
import { Move, type T } from "./parts.tsx";

/** All that a member without a seat is shown. */
export function Doorstep({ hasAsked, t }: { hasAsked: boolean; t: T }): VNode {
  return (
    <section class="card scene-card">
      <Art name={hasAsked ? "hourglass-not-done" : "party-popper"} />
      <p role="status">{t(hasAsked ? "asked" : "ask_lead")}</p>
      {!hasAsked && (
        <Move move={{ type: "knock" }}>
          <span>{t("ask")}</span>
          <Icon name="play" />
        </Move>
      )}
    </section>
  );
}

export function Knocks({ desk, t }: { desk: HostDesk; t: T }): VNode {
  return (
    <div class="knocks" aria-live="polite">
      {desk.knocks?.map(({ playerId, name, art }) => (
        <div key={playerId} class="card row">
          <Art name={art} />
          <b class="grow">{t("knocking", { name })}</b>
          <div class="row">
            <Move move={{ type: "answer_knock", playerId, approve: true }}>{t("let_in")}</Move>
            <Move move={{ type: "answer_knock", playerId, approve: false }} class="go quiet">
              {t("not_now")}
            </Move>
          </div>
        </div>
      ))}
    </div>
  );
}

interface Props {
  view: RoomView;
  lobby: Lobby;
  screenUrl?: string;
  t: T;
}

function HostChoices({ view, lobby, screenUrl, t }: Props): VNode {
  const isWatching = view.you?.watching === true;
  const isShort = view.playerCount < lobby.min;
  return (
    <>
      <Move move={{ type: "start" }} class="go start" disabled={isShort}>{t("start")}</Move>
      {isShort && <small>{t("need_two")}</small>}
      <div class="row centre lengths" role="group" aria-label={t("rounds")}>
        <b>{t("rounds")}</b>
        {lobby.choices.rounds?.map((rounds) => (
          <Move
            key={rounds}
            move={{ type: "configure", settings: { rounds } }}
            class="go quiet"
            aria-pressed={rounds === lobby.settings.rounds}
          >
            {t.number(Number(rounds))}
          </Move>
        ))}
      </div>
      <Move move={{ type: "watch", on: !isWatching }} class="go quiet" aria-pressed={isWatching}>
        {t("i_watch")}
      </Move>
      <small>
        {t("tv_link")}
        <a class="screen-link" dir="ltr" href={screenUrl} target="_blank">
          {screenUrl?.replace(/^https?:\/\//, "")}
        </a>
      </small>
    </>
  );
}

export function ContestLobby(props: Props): VNode {
  const { view: { roster = [], you }, t } = props;
  return (
    <section class="card scene-card">
      <h2>{t("lobby")}</h2>
      <ul class="members">
        {roster.map(({ seat, name, art = "star", watching, isHost }) => (
          <li key={seat}>
            <Art name={art} />
            <bdi>{name}</bdi>
            {watching && <small>{t("watching")}</small>}
            {you?.isHost && !isHost && (
              <Move move={{ type: "remove", seat }} class="door" aria-label={t("remove", { name })}>
                <Icon name="xmark" />
              </Move>
            )}
          </li>
        ))}
      </ul>
      {you?.isHost ? <small>{t("lobby_host")}</small> : <p>{t("lobby_wait")}</p>}
      {you?.isHost && <HostChoices {...props} />}
    </section>
  );
}
