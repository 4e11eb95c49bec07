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

/** Its two buttons are far apart, so that a second tap on "hide" cannot open the next card. */
function PassedCard({ view, t }: Props): VNode | null {
  const { round, holder, card } = view;
  if (!holder) return null;
  const mine = { round, holder: holder.person };
  if (!card) {
    return (
      <div class="scene handover">
        <div class="poster">
          <Art name="mobile-phone" />
          <PassTo holder={holder} t={t} />
        </div>
        <Move action={{ type: "look", ...mine }} class="button primary big" first>
          {t("show_mine", { name: holder.name })}
        </Move>
      </div>
    );
  }
  return (
    <>
      <div class="scene">
        <div class="secret-card">
          <Face view={view} t={t} />
        </div>
      </div>
      <div class="actions">
        <Move action={{ type: "ready", ...mine }} class="button primary big" first>
          {t("hide_and_pass")}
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
          {isSpy && <p class="muted">{t("spy_rule")}</p>}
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
