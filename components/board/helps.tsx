import type { VNode } from "preact";
import { Art, Shape, tone } from "@/components/ui/art.tsx";
import type { HelpView, QuestionView } from "@/lib/games/board/view.ts";
import { actsFor, type BoardProps, Move, teamName } from "./parts.ts";
import { HELP_ART } from "./pictures.ts";

type Props = BoardProps & { question: QuestionView };

function HelpButton(
  { view, t, question, team, stock }: Props & { team: number; stock: HelpView },
): VNode {
  const { help, left, ready, targets = [] } = stock;
  const action = { type: "help", question: question.serial, team, help } as const;
  const face = (
    <>
      <Art name={HELP_ART[help]} />
      {t(`help_${help}`)}
      {left > 1 && <bdi dir="ltr">×{t.number(left)}</bdi>}
    </>
  );
  if (targets.length > 1) {
    return (
      <details class="popover">
        <summary class="button">{face}</summary>
        <div>
          {targets.map((target) => (
            <Move
              key={target}
              action={{ ...action, target }}
              class={`button toned ${tone(target)}`}
            >
              <bdi>{teamName(view, target)}</bdi>
            </Move>
          ))}
        </div>
      </details>
    );
  }
  if (help !== "steal_turn") return <Move action={action} disabled={!ready}>{face}</Move>;
  return (
    <Move
      action={action}
      class={`button toned ${tone(team)}`}
      aria-label={`${t("help_steal_turn")}: ${teamName(view, team)}`}
    >
      <Shape />
      {view.teams.length > 2 && view.you?.isHost
        ? (
          <>
            <Art name={HELP_ART[help]} />
            <bdi>{teamName(view, team)}</bdi>
          </>
        )
        : face}
    </Move>
  );
}

/** The answering team's helps, and the steal of each team that is waiting. */
export function Helps(props: Props): VNode | null {
  const { view, t, question } = props;
  const buttons = view.teams.flatMap(({ helps }, team) =>
    helps
      .filter(({ help, ready }) => help === "steal_turn" ? ready : team === question.answering)
      .filter(() => actsFor(view, team))
      .map((stock) => ({ team, stock }))
  ).sort((a, b) => +(b.team === question.answering) - +(a.team === question.answering));
  if (buttons.length === 0) return null;
  return (
    <div class="row helps" role="group" aria-label={t("helps")}>
      {buttons.map((button) => (
        <HelpButton key={`${button.team} ${button.stock.help}`} {...props} {...button} />
      ))}
    </div>
  );
}
