import type { VNode } from "preact";
import { Art } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import type { PlayKey } from "@/content/i18n/kids_play.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import type { ShownPairs } from "@/lib/kids/puzzles/pairs.ts";
import { Onward } from "./step.tsx";
import { type Reading, Voice } from "./voice.tsx";

interface Props {
  pairs: ShownPairs;
  t: Translate<PlayKey>;
  reading: Reading;
}

export function PairsScreen({ pairs: { cards, columns }, t, reading }: Props): VNode {
  const isDone = cards.every((card) => card?.found);
  const text = t(isDone ? "right_1" : "find_pairs");
  return (
    <section class="step">
      <div class="card ask">
        <div class="asking">
          <Voice text={text} lang={t.lang} reading={reading} label={t("listen")} />
          <h2>{text}</h2>
        </div>
      </div>
      <div class="answers field" style={`--columns:${columns};--rows:${cards.length / columns}`}>
        {cards.map((card, n) => (
          <button
            key={n}
            type="submit"
            form="move"
            name="move"
            value={n}
            class={classes("flip", card ? "up" : "down", card?.found && "found")}
            aria-label={card ? undefined : t("card", { number: n + 1 })}
          >
            {card?.art && <Art name={card.art} alt={card.text} />}
          </button>
        ))}
      </div>
      <div class={classes("remark", isDone && "shown")}>
        {isDone && <Onward label={t("next")} value="go_on" />}
      </div>
    </section>
  );
}
