import type { VNode } from "preact";
import { Act } from "@/components/rooms/act.tsx";
import { CardQuestion } from "@/components/rooms/card_text.tsx";
import { Name } from "@/components/rooms/phase.tsx";
import { People, RollCall } from "@/components/rooms/roll_call.tsx";
import { Art, Shape, tone } from "@/components/ui/art.tsx";
import type { LikelyAction } from "@/lib/games/likely/likely.ts";
import type { LikelyProps } from "./parts.ts";

const Move = Act<LikelyAction>;

function Ballot({ view: { me, round, question, rollCall = [] }, t }: LikelyProps): VNode {
  return (
    <div class="scene ballot">
      <CardQuestion {...question} art="eyes" />
      <p class="instruction">{t("vote_now")}</p>
      <div class="options is-compact">
        {rollCall.map(({ player, name, bot }, index) => (
          <Move
            key={player}
            action={{ type: "vote", round, player }}
            class={`option ${tone(player)}`}
            style={`--n:${index}`}
          >
            <Shape />
            <span class="grow">
              <Name name={name} bot={bot} />
              {player === me?.player && <small>{t("yourself")}</small>}
            </span>
          </Move>
        ))}
      </div>
    </div>
  );
}

export function Vote({ view, t }: LikelyProps): VNode {
  const { me, question, rollCall = [] } = view;
  if (me?.vote === null) return <Ballot view={view} t={t} />;
  return (
    <div class="scene">
      <CardQuestion {...question} art="eyes" />
      <div class="row centre">
        <p class="instruction">
          <Art name="ballot-box-with-ballot" /> {t(me ? "voted" : "vote_on_phones")}
        </p>
        {me && <People people={rollCall.filter(({ player }) => player === me.vote)} />}
      </div>
      <RollCall called={rollCall} />
    </div>
  );
}
