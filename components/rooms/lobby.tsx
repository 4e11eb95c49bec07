import type { ComponentChildren, VNode } from "preact";
import { Art, hueStyle, Icon, Shape, tone } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import type { Lobby as LobbyView } from "@/lib/rooms/view.ts";
import { Act } from "./act.tsx";
import { HowToPlay } from "./how_to_play.tsx";
import { Invite } from "./invite.tsx";
import { Name } from "./phase.tsx";
import { useRoom } from "./screen.ts";

interface Props {
  lobby: LobbyView;
  t: Translate;
  children: ComponentChildren;
}

function Settings({ lobby, t, children }: Props): VNode {
  const { view, games, r } = useRoom();
  const setupPath = games.find(({ id }) => id === view.game)?.setupPath;
  return (
    <section class="panel stack settings">
      {Object.entries(lobby.choices).map(([name, values = []]) => (
        <div key={name} class="row setting" role="group" aria-label={t(`setting_${name}`)}>
          <span class="label">{t(`setting_${name}`)}</span>
          {values.map((value) => (
            <Act
              key={value}
              action={{ type: "configure", settings: { [name]: value } }}
              aria-pressed={lobby.settings[name] === value}
            >
              {t.has(`${name}_${value}`) ? t(`${name}_${value}`) : t.digits(String(value))}
            </Act>
          ))}
        </div>
      ))}
      {setupPath && (
        <a class="button" href={`${setupPath}?room=${view.code}`}>{r("choose_categories")}</a>
      )}
      {children}
    </section>
  );
}

function Roster(): VNode {
  const { view: { roster = [], playerCount }, r } = useRoom();
  return (
    <section class="panel stack fills arrivals">
      <h2>{r("players", { count: playerCount })}</h2>
      <ul class="row roster">
        {roster.map((seat) => (
          <li
            key={seat.seat}
            class={classes("chip toned", tone(seat.seat), seat.away && "is-away")}
          >
            {seat.watching ? <Icon name="eye" /> : <Shape />}
            <Name {...seat} />
            {seat.isHost && <Art name="crown" alt={r("host")} />}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Start({ lobby }: Pick<Props, "lobby">): VNode {
  const { view, r } = useRoom();
  const missing = lobby.min - view.playerCount;
  const hint = missing > 0
    ? r("need_more", { count: missing })
    : view.playerCount > lobby.max
    ? r("some_watch", { max: lobby.max })
    : !view.desk && r("wait_for_host");
  return (
    <div class="panel actions lobby-start">
      {hint && <p class="hint" role="status">{hint}</p>}
      {view.desk && lobby.hasBots && (
        <Act action={{ type: "add_bot" }} class="button big">
          <Art name="robot" />
          {r("add_bot")}
        </Act>
      )}
      {view.desk && (
        <Act action={{ type: "start" }} class="button primary big" disabled={missing > 0} first>
          {r("start")}
        </Act>
      )}
    </div>
  );
}

/** Before a game: how it is played, how to get in, who is here, and the host's choices. */
export function Lobby(props: Props): VNode {
  const { lobby, t } = props;
  const { view, games, r } = useRoom();
  const game = games.find(({ id }) => id === view.game);
  return (
    <div class={classes("lobby", view.desk && "is-hosting")}>
      <div class="stack">
        <section class="banner hued" style={game && hueStyle(game.hue)}>
          {game && <Art name={game.art} />}
          <div class="grow">
            <h2>{t("name")}</h2>
            <p>{t("tagline")}</p>
          </div>
          {view.desk && games.length > 1 && (
            <a class="button" href="?menu=1" data-menu>{r("change_game")}</a>
          )}
        </section>
        <section class="panel fills how">
          <HowToPlay t={t} />
        </section>
        {view.desk && <Settings {...props} />}
      </div>
      <div class="stack">
        <Invite />
        <Roster />
      </div>
      <Start lobby={lobby} />
    </div>
  );
}
