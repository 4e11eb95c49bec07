import type { VNode } from "preact";
import { CardText } from "@/components/rooms/card_text.tsx";
import { Name } from "@/components/rooms/phase.tsx";
import { Art, tone } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import type { Title } from "@/lib/games/likely/view.ts";
import type { LikelyProps } from "./parts.ts";

/** With more titles than this, the TV sets them smaller. */
const ROOMY_TITLES = 8;

/** Every title of the game, and who took it. */
export function Titles({ view, t, titles }: LikelyProps & { titles: Title[] }): VNode {
  return (
    <section class={classes("stack titles", titles.length > ROOMY_TITLES && "is-crowded")}>
      <h2>
        <Art name="crown" /> {t("titles")}
      </h2>
      <ul>
        {titles.map(({ title, holders }, index) => (
          <li key={index} class={tone(holders[0]?.player ?? 0)} style={`--n:${index}`}>
            <strong>
              <CardText text={title} lang={view.question.lang} />
            </strong>
            <p>{holders.map((holder) => <Name key={holder.player} {...holder} />)}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
