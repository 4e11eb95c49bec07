import type { VNode } from "preact";
import { Art, Shape, tone } from "@/components/ui/art.tsx";
import type { HelpAction } from "@/lib/games/board/action.ts";
import type { Help } from "@/lib/games/board/numbers.ts";
import type { QuestionView } from "@/lib/games/board/view.ts";
import { actsFor, type BoardProps, isHelp, Move, teamName } from "./parts.ts";
import { HELP_ART } from "./pictures.ts";

type Props = BoardProps & { question: QuestionView };

/** The call or search that has the clock, or else the help just played on the open question. */
export function helpNews({ view, t, question }: Props): { help: Help; text: string } | null {
  const { aside, answering, source } = question;
  const told = (help: Help, team: number | null): ReturnType<typeof helpNews> => ({
    help,
    text: t("news_help", { team: teamName(view, team), help: t(`help_${help}`) }),
  });
  if (aside) return told(aside, answering);
  const { news, phase } = view;
  // A tie-break has no helps: its news is left over from a question that the host cut short.
  if (!news || !isHelp(news.kind) || phase !== "question" || source === "tiebreak") return null;
  return news.kind === "call" || news.kind === "search" ? null : told(news.kind, news.team);
}

interface Way {
  /** The team that this way is known by: its target, or the one that steals. */
  named: number;
  team: number;
  target?: number;
}

interface Offer {
  help: Help;
  /** Not shown where it would differ from team to team. */
  left?: number;
  /** Empty when it cannot be played now. */
  ways: Way[];
}

function HelpButton({ view, t, question, offer }: Props & { offer: Offer }): VNode {
  const { help, left = 0, ways } = offer;
  const actionOf = ({ team, target }: Way): HelpAction => (
    { type: "help", question: question.serial, team, help, target }
  );
  const face = (
    <>
      <Art name={HELP_ART[help]} />
      {t(`help_${help}`)}
      {left > 1 && <bdi dir="ltr">×{t.number(left)}</bdi>}
    </>
  );
  const [only] = ways;
  if (!only) return <button type="button" class="button" disabled>{face}</button>;
  if (ways.length > 1) {
    return (
      <details class="popover" name="popover">
        <summary class="button">{face}</summary>
        <div>
          {ways.map((way) => (
            <Move key={way.named} action={actionOf(way)} class={`button toned ${tone(way.named)}`}>
              <Shape />
              <bdi>{teamName(view, way.named)}</bdi>
            </Move>
          ))}
        </div>
      </details>
    );
  }
  if (help !== "steal_turn") return <Move action={actionOf(only)}>{face}</Move>;
  return (
    <Move
      action={actionOf(only)}
      class={`button toned ${tone(only.team)}`}
      aria-label={`${t("help_steal_turn")}: ${teamName(view, only.team)}`}
    >
      {face}
    </Move>
  );
}

/** The answering team's helps, then one steal for all the teams that are waiting. */
function offersTo({ view, question: { answering } }: Props): Offer[] {
  const own = view.teams.flatMap(({ helps }, team) =>
    team !== answering || !actsFor(view, team) ? [] : helps
      .filter(({ help }) => help !== "steal_turn")
      .map(({ help, left, ready, targets }): Offer => ({
        help,
        left,
        ways: targets?.map((target) => ({ named: target, team, target })) ??
          (ready ? [{ named: team, team }] : []),
      }))
  );
  const steals = view.teams.flatMap(({ helps }, team) =>
    actsFor(view, team) && helps.some(({ help, ready }) => help === "steal_turn" && ready)
      ? [{ named: team, team }]
      : []
  );
  return steals.length > 0 ? [...own, { help: "steal_turn", ways: steals }] : own;
}

export function Helps(props: Props): VNode | null {
  const offers = offersTo(props);
  if (offers.length === 0) return null;
  return (
    <div class="row helps" role="group" aria-label={props.t("helps")}>
      {offers.map((offer) => <HelpButton key={offer.help} {...props} offer={offer} />)}
    </div>
  );
}
