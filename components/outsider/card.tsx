import type { VNode } from "preact";
import { Art, Icon } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import { isAwaited, Move, PassTo, Poster, Progress, type Props } from "./parts.tsx";

/** Every face has one colour and one layout, so that a glimpse from the side tells nothing. */
function Face({ view: { card, isSpy }, t }: Props): VNode {
  const word = card?.word;
  return (
    <span class="face">
      <span>{t(!word ? "you_are" : isSpy ? "place_is" : "word_is")}</span>
      <bdi class="secret">{word ?? t("the_outsider")}</bdi>
      <span class="tip">{t(!word ? "outsider_tip" : isSpy ? "spy_tip" : "word_tip")}</span>
    </span>
  );
}

/** A player's own card, face down until it is tapped. */
export function SecretCard({ view, t, small }: Props & { small?: boolean }): VNode | null {
  if (!view.card || view.onePhone) return null;
  return (
    <details
      key={`${view.round} ${view.phase}`}
      class={classes("secret-card", small && "is-small")}
    >
      <summary>
        <span class="back">
          <Art name="shushing-face" />
          {t("tap_to_see")}
        </span>
        <span class="hide">
          <Icon name="eye" />
          {t("tap_to_hide")}
        </span>
      </summary>
      <Face view={view} t={t} />
    </details>
  );
}

function PassedCard({ view, t }: Props): VNode | null {
  const { round, holder, card } = view;
  if (!holder) return null;
  const mine = { round, holder: holder.person };
  return (
    <>
      <div class="scene">
        {card
          ? (
            <div class="secret-card">
              <Face view={view} t={t} />
            </div>
          )
          : (
            <div class="poster handover">
              <Art name="mobile-phone" />
              <PassTo holder={holder} t={t} />
            </div>
          )}
      </div>
      <div class="actions">
        <Move action={{ type: card ? "ready" : "look", ...mine }} class="button primary big" first>
          {card ? t("hide_and_pass") : t("show_mine", { name: holder.name })}
        </Move>
      </div>
    </>
  );
}

export function Cards(props: Props): VNode {
  const { view, t } = props;
  const { round, holder, isSpy, outsiderCount = 1 } = view;
  const headline = t(isSpy ? "spy_count" : "outsider_count", { count: outsiderCount });
  if (!isAwaited(view)) {
    return (
      <>
        <div class="scene">
          <Poster art="shushing-face">{headline}</Poster>
          {holder
            ? <PassTo holder={holder} t={t} />
            : <p class="lead">{t(view.card ? "wait_for_rest" : "look_at_phones")}</p>}
          <Progress {...props} />
        </div>
        <SecretCard {...props} small />
      </>
    );
  }
  if (holder) return <PassedCard {...props} />;
  return (
    <>
      <div class="scene">
        <h2 class="headline">{headline}</h2>
        <SecretCard {...props} />
      </div>
      <div class="actions">
        <Move action={{ type: "ready", round }} class="button primary big">{t("ready")}</Move>
      </div>
    </>
  );
}
