import type { VNode } from "preact";
import { TextForm } from "@/components/rooms/act.tsx";
import { CardQuestion, CardText } from "@/components/rooms/card_text.tsx";
import { RollCall } from "@/components/rooms/roll_call.tsx";
import { Art } from "@/components/ui/art.tsx";
import { MAX_LIE_LENGTH } from "@/lib/games/bluff/numbers.ts";
import type { BluffProps } from "./parts.ts";

function Desk({ view: { me, round, question }, t }: BluffProps): VNode {
  if (!me) return <p class="instruction">{t("write_on_phones")}</p>;
  if (me.lie === null) {
    return (
      <TextForm
        action={{ type: "lie", round }}
        label={t("write_lie")}
        button={t("send")}
        maxLength={MAX_LIE_LENGTH}
      />
    );
  }
  return (
    <div class="panel row sent-lie">
      <Art name="shushing-face" />
      <p class="grow">
        <strong>
          <CardText text={me.lie} lang={question.lang} />
        </strong>
        {t("keep_straight_face")}
      </p>
    </div>
  );
}

export function Write({ view, t }: BluffProps): VNode {
  return (
    <div class="scene writing">
      <CardQuestion {...view.question} art="lying-face" />
      <Desk view={view} t={t} />
      <RollCall called={view.rollCall ?? []} />
    </div>
  );
}
