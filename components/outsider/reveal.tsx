import type { VNode } from "preact";
import { Skip } from "@/components/rooms/phase.tsx";
import { Scores } from "@/components/rooms/scores.tsx";
import { Art } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import type { Fate } from "@/lib/games/outsider/verdict.ts";
import type { Result } from "@/lib/games/outsider/view.ts";
import { crowdClass, type Props, Tag, Tally } from "./parts.tsx";

const FATE_ART: Record<Fate, string> = {
  escaped: "smiling-face-with-sunglasses",
  guessed: "bullseye",
  caught: "police-car-light",
};

/** The outsiders, grouped by how the round ended for them. */
function Fates({ result: { outsiders, isVoid }, t }: Pick<Props, "t"> & { result: Result }): VNode {
  const fates = [...new Set(outsiders.map(({ fate }) => fate))];
  const wrongGuess = outsiders.length === 1 && fates[0] === "caught" && outsiders[0]?.guess;
  return (
    <>
      {fates.map((fate) => (
        <div
          key={fate}
          class={classes("row centre culprits", outsiders.length > 1 && "is-several")}
        >
          {outsiders.filter((who) => who.fate === fate).map((who) => (
            <Tag key={who.person} who={who} />
          ))}
          <p class="fate">
            {!isVoid && <Art name={FATE_ART[fate]} />} {t(isVoid ? "void_round" : `fate_${fate}`)}
          </p>
        </div>
      ))}
      {wrongGuess && <p class="muted">{t("guessed", { word: wrongGuess })}</p>}
    </>
  );
}

export function Reveal(props: Props): VNode | null {
  const { view: { result, rows = [], isSpy, self, round, rounds, desk }, t } = props;
  if (!result) return null;
  return (
    <>
      <div class="scene outcome">
        <div class="stack centre">
          <h2 class="lead">{t(isSpy ? "was_spy" : "was_outsider")}</h2>
          <Fates result={result} t={t} />
          <p class="face">
            <span>{t(isSpy ? "place_was" : "word_was")}</span>
            <bdi class="secret">{result.word}</bdi>
            {result.spyWord && <span class="tip">{t("spy_saw", { word: result.spyWord })}</span>}
          </p>
        </div>
        <div class="stack">
          <Tally {...props} />
          <Scores
            rows={rows}
            you={self}
            class={crowdClass(rows)}
            gainOf={({ player }) => result.gains[player]}
          />
        </div>
      </div>
      {desk && (
        <div class="actions is-pinned">
          <Skip label={t(round < rounds ? "next_round" : "final_scores")} first />
        </div>
      )}
    </>
  );
}
