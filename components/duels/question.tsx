// What a duel adds to the question screen that it shares with solo play.
import type { ComponentChildren, VNode } from "preact";
import { Flaired } from "@/components/site/flair.tsx";
import { MoveForm } from "@/components/solo/parts.tsx";
import { Art } from "@/components/ui/art.tsx";
import type { DuelPlayKey } from "@/content/i18n/duel_play.ts";
import { type Help, HELP_PRICES, HELPS } from "@/lib/duels/numbers.ts";
import type { Face, QuestionView } from "@/lib/duels/view.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import { Marks, nameOf } from "./parts.tsx";

const HELP_ART: Record<Help, string> = {
  fifty: "scissors",
  second: "four-leaf-clover",
  crowd: "bar-chart",
};

export interface DuelPlayView extends QuestionView {
  coins: number;
  hasCrowd: boolean;
}

interface Props {
  view: DuelPlayView;
  t: Translate<DuelPlayKey>;
}

export function Coins({ view: { coins }, t }: Props): VNode {
  return (
    <span key={coins} class="chip duel-coins">
      <Art name="coin" alt={t("coins")} />
      {t.number(coins)}
    </span>
  );
}

/** Both players' round, on either side of the clock. */
export function Race({ view, t, children }: Props & { children: ComponentChildren }): VNode {
  const side = (face: Face): VNode => (
    <div>
      <Flaired name={nameOf(face, t)} flair={face.flair} />
      <Marks face={face} round={view.round} t={t} />
    </div>
  );
  return (
    <div class="race">
      {side(view.you)}
      {children || (
        <b class="race-score">
          {t.number(view.you.score)}
          <i>:</i>
          {t.number(view.rival.score)}
        </b>
      )}
      {side(view.rival)}
    </div>
  );
}

/** What stands beside an option: its share of other players' picks, or the rival who picked it. */
export function tagOf({ view, t }: Props, option: number): string | null {
  const share = view.shares?.[option];
  if (share !== undefined) return t("percent", { share });
  return option === view.rivalOption ? nameOf(view.rival, t) : null;
}

export function HelpShop({ view, t }: Props): VNode {
  return (
    <>
      {view.hasMissed && <p class="second-try" role="status">{t("try_again")}</p>}
      <MoveForm view={view} type="help" class="solo-helps duel-helps">
        {HELPS.map((help) => {
          const isSold = help !== "crowd" || view.hasCrowd;
          const isUsed = view.usedHelps.includes(help);
          return (
            <button
              key={help}
              type="submit"
              name="help"
              value={help}
              class={isUsed ? "button is-used" : "button"}
              disabled={isUsed || !isSold || view.coins < HELP_PRICES[help]}
            >
              <Art name={HELP_ART[help]} />
              <span>{t(`help_${help}`)}</span>
              <b class="price">
                {isSold
                  ? (
                    <>
                      <Art name="coin" alt={t("coins")} />
                      {t.number(HELP_PRICES[help])}
                    </>
                  )
                  : t("too_few")}
              </b>
            </button>
          );
        })}
      </MoveForm>
    </>
  );
}
