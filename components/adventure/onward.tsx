import type { VNode } from "preact";
import { type LobbyProps, Start } from "@/components/solo/card.tsx";
import { HELP_ART } from "@/components/solo/looks.ts";
import { Art } from "@/components/ui/art.tsx";
import { SOLO } from "@/content/i18n/solo.ts";
import { SOLO_PLAY } from "@/content/i18n/solo_play.ts";
import { choicesOwed, heartsOf, type Journey, mustWait } from "@/lib/adventure/journey.ts";
import { whenWillBe } from "@/lib/i18n/dates.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { HELPS } from "@/lib/solo/attempt.ts";

export type Traveller = Pick<LobbyProps<Journey>, "reader" | "standing" | "nextDayAt">;

export function stagePath(stage: number): string {
  return `/adventure/stage/${stage}`;
}

/** The way into a stage: at once, with the day's hearts, or by practice until they come back. */
export function Onward(props: Traveller & { stage: number; label: string }): VNode {
  const { reader, standing, nextDayAt, stage, label } = props;
  const t = translator(SOLO, reader);
  if (!mustWait(standing)) {
    return (
      <Start path={stagePath(stage)}>{heartsOf(standing) > 0 ? label : t("take_hearts")}</Start>
    );
  }
  return (
    <>
      <p>
        <b>{t("hearts_return", { when: whenWillBe(nextDayAt, standing.now, reader) })}</b>
      </p>
      <Start path="/adventure/practice">{t("practice")}</Start>
    </>
  );
}

/** Stays on the map until it is answered. */
export function HelpChoice(
  { reader, journey }: { reader: Reader; journey: Journey },
): VNode | null {
  if (choicesOwed(journey) < 1) return null;
  const [t, play] = [translator(SOLO, reader), translator(SOLO_PLAY, reader)];
  return (
    <form class="panel stack help-choice" method="post" action="/adventure">
      <h2>
        <Art name="wrapped-gift" /> {t("choose_help")}
      </h2>
      <input type="hidden" name="nth" value={journey.helpsChosen + 1} />
      <div>
        {HELPS.map((help) => (
          <button key={help} type="submit" name="help" value={help} class="button">
            <Art name={HELP_ART[help]} />
            <b>{play(`help_${help}`)}</b>
            <small>{t(`help_${help}_does`)}</small>
          </button>
        ))}
      </div>
    </form>
  );
}
