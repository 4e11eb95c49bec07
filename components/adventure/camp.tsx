import type { VNode } from "preact";
import { HELP_ART, skyStyle } from "@/components/solo/looks.ts";
import { Art } from "@/components/ui/art.tsx";
import { SOLO } from "@/content/i18n/solo.ts";
import { SOLO_PLAY } from "@/content/i18n/solo_play.ts";
import { worldOf } from "@/content/worlds.ts";
import { currentStage, heartsOf, STAGES_PER_HELP } from "@/lib/adventure/journey.ts";
import { STAGES } from "@/lib/adventure/stages.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { sum } from "@/lib/platform/list.ts";
import { HUNDREDTHS } from "@/lib/ranking/hundredths.ts";
import { HELPS } from "@/lib/solo/attempt.ts";
import { Onward, type Traveller } from "./onward.tsx";

/** What a player carries, and the button that leads on. It stands above the map. */
export function Camp(props: Traveller): VNode {
  const { reader, standing } = props;
  const { progress, balances } = standing;
  const [t, play] = [translator(SOLO, reader), translator(SOLO_PLAY, reader)];
  const stage = currentStage(progress);
  const isOver = stage > STAGES.length;
  const carried: [art: string, name: string, count: number][] = [
    ["red-heart", t("hearts"), heartsOf(standing)],
    ["star", t("stars"), sum(progress.stars)],
    ["gem-stone", t("competition"), (balances.competition ?? 0) / HUNDREDTHS],
    ["sports-medal", t("achievement"), balances.achievement ?? 0],
    ...HELPS.filter((help) => progress.helps[help] > 0).map((help): [string, string, number] => [
      HELP_ART[help],
      play(`help_${help}`),
      progress.helps[help],
    ]),
  ];
  const nextHelp = Math.ceil(stage / STAGES_PER_HELP) * STAGES_PER_HELP;
  const lead = isOver ? "journey_done" : stage === 1 ? "first_steps" : "next_help";
  return (
    <section class="camp sky" style={skyStyle(worldOf(stage))}>
      <div class="stack">
        <div>
          <h1>{t("adventure")}</h1>
          <p class="muted">{t(lead, { stage: nextHelp })}</p>
        </div>
        <ul class="row">
          {carried.map(([art, name, count]) => (
            <li key={art} class="chip" title={name}>
              <Art name={art} alt={name} />
              {t.number(count)}
            </li>
          ))}
        </ul>
      </div>
      <div class="stack">
        {!isOver && <Onward {...props} stage={stage} label={t("play_stage", { stage })} />}
      </div>
    </section>
  );
}
