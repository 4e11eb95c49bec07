import type { VNode } from "preact";
import { SeatName } from "@/components/rooms/phase.tsx";
import { Art, Icon, Shape, tone } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import { HOST_CARDS, HOST_CARDS_OF } from "@/lib/games/board/numbers.ts";
import { type BoardProps, FEW_TEAMS, Move, teamName } from "./parts.ts";
import { HELP_ART } from "./pictures.ts";

function signed(points: number, t: BoardProps["t"]): string {
  return `${points < 0 ? "−" : "+"}${t.number(Math.abs(points))}`;
}

/** Opened by a tap anywhere on the team. */
function HostCards({ view, t, team }: BoardProps & { team: number }): VNode {
  return (
    <details class="popover" name="popover">
      <summary aria-label={t("cards_for", { team: teamName(view, team) })}>
        <Icon name="gavel" />
      </summary>
      <div>
        {HOST_CARDS_OF[view.preset].map((card) => (
          <Move
            key={card}
            action={{ type: "host_card", team, card }}
            class={`button host-card is-${card}`}
          >
            {t(`card_${card}`)} <bdi dir="ltr">{signed(HOST_CARDS[card], t)}</bdi>
          </Move>
        ))}
      </div>
    </details>
  );
}

/** The scores, with whose turn it is and what each team just won or lost. */
export function Teams({ view, t }: BoardProps): VNode {
  const { teams, question, wheel, news, members } = view;
  const inTurn = wheel?.teams ?? (question ? [question.answering] : [view.turn]);
  return (
    <ul
      class={classes("teams", teams.length <= FEW_TEAMS && "is-few", teams.length > 2 && "wraps")}
    >
      {teams.map(({ name, score, frozen }, team) => {
        const delta = news?.deltas[team] ?? 0;
        const isBlocked = question?.source === "card" && !question.contenders.includes(team);
        const names = members.filter((member) => member.team === team).map(({ name }) => name);
        return (
          <li
            key={team}
            class={classes("team", tone(team), inTurn.includes(team) && "has-turn")}
            aria-current={inTurn.includes(team)}
          >
            <div class={classes("grow", view.you?.isHost && "has-cards")}>
              <p class="team-name">
                <Shape />
                <bdi>{name}</bdi>
              </p>
              <p class="team-score">
                <b key={score}>{t.number(score)}</b>
                {frozen && <Art name={HELP_ART.freeze} alt={t("frozen")} />}
                {isBlocked && <Art name={HELP_ART.block} alt={t("blocked")} />}
              </p>
              {names.length > 0 && (
                <p class="team-members">
                  {names.map((name) => (
                    <span key={name}>
                      <SeatName name={name} />&ensp;
                    </span>
                  ))}
                </p>
              )}
            </div>
            {delta !== 0 && (
              <b
                key={`news ${news?.step}`}
                class={classes("chip delta", delta < 0 && "is-loss")}
                aria-hidden="true"
              >
                {signed(delta, t)}
              </b>
            )}
            {view.you?.isHost && <HostCards view={view} t={t} team={team} />}
          </li>
        );
      })}
    </ul>
  );
}

/** Lets a phone pick its team. */
export function TeamChoice({ view, t }: BoardProps): VNode {
  return (
    <section class="panel actions ruling">
      <p>{t("choose_team")}</p>
      {view.teams.map(({ name }, team) => (
        <Move
          key={team}
          action={{ type: "join_team", team: view.me?.team === team ? null : team }}
          class={`button toned ${tone(team)}`}
          disabled={view.begun && !view.you?.isHost && view.me?.team !== null}
        >
          {view.me?.team === team ? <Icon name="check" /> : <Shape />}
          <bdi>{name}</bdi>
        </Move>
      ))}
    </section>
  );
}

/** Lets the host put each of the other phones in a team, or take it out again. */
export function TeamSheet({ view, t }: BoardProps): VNode | null {
  const others = view.members.filter(({ player }) => player !== view.me?.player);
  if (others.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>{t("team_sheet")}</h2>
      {others.map(({ player, name: member, team: current }) => (
        <div key={player} class="row team-sheet" role="group" aria-label={member}>
          <span class="grow">
            <SeatName name={member} />
          </span>
          {view.teams.map(({ name }, team) => (
            <Move
              key={team}
              action={{ type: "join_team", player, team: current === team ? null : team }}
              class={classes("button", tone(team), current === team && "toned")}
              aria-pressed={current === team}
            >
              {current === team ? <Icon name="check" /> : <Shape />}
              <bdi>{name}</bdi>
            </Move>
          ))}
        </div>
      ))}
    </section>
  );
}
