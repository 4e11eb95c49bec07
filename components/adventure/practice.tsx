import type { VNode } from "preact";
import { Figure, Figures, type LobbyProps, Start } from "@/components/solo/card.tsx";
import { Card } from "@/components/solo/sky_card.tsx";
import { SOLO } from "@/content/i18n/solo.ts";
import { translator } from "@/lib/i18n/translate.ts";

export function PracticeLobby({ reader, look, attempt }: LobbyProps<null>): VNode {
  const t = translator(SOLO, reader);
  const result = attempt?.isOver ? attempt : null;
  return (
    <Card look={look} title={t(result ? "practice_done" : "practice")} lead={t("practice_tagline")}>
      {result && (
        <Figures>
          <Figure art="check-mark-button" name={t("right_answers")}>
            {t("of", { count: result.right, all: result.done })}
          </Figure>
        </Figures>
      )}
      <Start path="/adventure/practice">{t(result ? "again" : "start")}</Start>
      <a class="button" href="/adventure">{t("map")}</a>
    </Card>
  );
}
