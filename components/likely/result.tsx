import type { VNode } from "preact";
import { CardQuestion, CardText } from "@/components/rooms/card_text.tsx";
import { Name } from "@/components/rooms/phase.tsx";
import { People } from "@/components/rooms/roll_call.tsx";
import { Art, tone } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import type { Counted, Title } from "@/lib/games/likely/view.ts";
import type { LikelyProps } from "./parts.ts";

const BARS_SHOWN = 7;
/** With more holders than this, their names are set smaller. */
const ROOMY_HOLDERS = 2;

function Tally({ t, tally }: Pick<LikelyProps, "t"> & { tally: Counted[] }): VNode {
  const most = tally[0]?.votes ?? 1;
  const others = tally.length - BARS_SHOWN;
  return (
    <section class="panel stack tally">
      <h3>{t("votes")}</h3>
      <ol>
        {tally.slice(0, BARS_SHOWN).map(({ player, name, bot, votes }) => (
          <li key={player} class={tone(player)} style={`--share:${votes / most}`}>
            <Name name={name} bot={bot} />
            <i />
            <b>{t.number(votes)}</b>
          </li>
        ))}
      </ol>
      {others > 0 && <p class="muted">{t("others", { count: others })}</p>}
    </section>
  );
}

function Verdict({ view: { me }, t, holders }: LikelyProps & Pick<Title, "holders">): VNode | null {
  if (!me) return null;
  const isHolder = holders.some(({ player }) => player === me.player);
  return (
    <p class="row centre verdict phone-only">
      {isHolder && <b class="chip">{t("title_is_yours")}</b>}
      <b class={classes("chip", me.gain > 0 && "toned tone-3")}>
        {t(me.gain > 0 ? "you_scored" : "no_point")}
      </b>
    </p>
  );
}

export function Result(
  { view, t, title, holders, tally }: LikelyProps & Title & { tally: Counted[] },
): VNode {
  const isClaimed = holders.length > 0;
  return (
    <div class="scene">
      <CardQuestion {...view.question} />
      <div class="crowning">
        <div class={classes("crowned", holders.length > ROOMY_HOLDERS && "is-crowded")}>
          <Art name={isClaimed ? "crown" : "zzz"} />
          {isClaimed ? <People people={holders} /> : <p class="instruction">{t("no_votes")}</p>}
          <strong class="ribbon">
            <CardText text={title} lang={view.question.lang} />
          </strong>
          {isClaimed && <Verdict view={view} t={t} holders={holders} />}
        </div>
        {isClaimed && <Tally t={t} tally={tally} />}
      </div>
    </div>
  );
}
