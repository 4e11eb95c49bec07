import type { VNode } from "preact";
import { Podium } from "@/components/rooms/podium.tsx";
import { Shape, tone } from "@/components/ui/art.tsx";
import type { BoardKey } from "@/content/i18n/board.ts";
import type { RoundResult } from "@/lib/games/board/result.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import type { Translate } from "@/lib/i18n/translate.ts";

interface Props {
  result: RoundResult;
  t: Translate<BoardKey>;
}

export function verdict({ result: { teams }, t }: Props): string {
  const winners = teams.filter(({ rank }) => rank === 1);
  return winners.length > 1 ? t("drawn") : t("won", { team: winners[0]?.name ?? "" });
}

/** A finished round: the podium, and each team's figures. */
export function Result({ result, t }: Props): VNode {
  const { teams, cardsPlayed, cardCount, unanswered } = result;
  return (
    <div class="ending round-result">
      <div class="stack centre">
        <h2 class="headline">{verdict({ result, t })}</h2>
        <Podium
          places={teams.map(({ name, rank, score }) => ({ name, rank, label: t.number(score) }))}
        />
      </div>
      <div class="panel stack">
        <table class="table">
          <thead>
            <tr>
              {(["team", "score", "right", "snatched"] as const).map((key) => (
                <th key={key} scope="col">{t(`column_${key}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {teams.map(({ team, name, score, right, snatched, strongest }) => (
              <tr key={team}>
                <th scope="row">
                  <span class={tone(team)}>
                    <Shape />
                  </span>{" "}
                  <bdi>{name}</bdi>
                  {strongest && (
                    <small class="muted strongest">
                      {t("strongest", { category: inLang(strongest, t.lang) })}
                    </small>
                  )}
                </th>
                {[score, right, snatched].map((figure, index) => (
                  <td key={index}>{t.number(figure)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <p class="muted centre">
          {t("cards_played", { played: cardsPlayed, all: cardCount, unanswered })}
        </p>
      </div>
    </div>
  );
}
