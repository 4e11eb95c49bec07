// What a duel's page asks of its viewer now, or how the duel ended.
import type { VNode } from "preact";
import { Art, hueStyle, Icon } from "@/components/ui/art.tsx";
import {
  CASUAL_COINS_PER_DAY,
  FIRST_PAYING_ROUND,
  QUESTION_MS,
  QUESTIONS_PER_ROUND,
} from "@/lib/duels/numbers.ts";
import type { DuelView } from "@/lib/duels/view.ts";
import { whenWillBe } from "@/lib/i18n/dates.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import { SECOND } from "@/lib/platform/clock.ts";
import type { BoardProps } from "./board.tsx";
import { nameOf } from "./parts.tsx";

const OUTCOME_ART = { win: "trophy", draw: "handshake", loss: "shield" };
const PACE = { questions: QUESTIONS_PER_ROUND, seconds: QUESTION_MS / SECOND };
const LIMITS = { round: FIRST_PAYING_ROUND, coins: CASUAL_COINS_PER_DAY };

function Choice({ view, t }: BoardProps): VNode {
  return (
    <form method="post" class="stack">
      <input type="hidden" name="type" value="choose" />
      <div class="centre">
        <h2>{t("choose", { round: view.round + 1 })}</h2>
        <p class="muted">{t("pace", PACE)}</p>
      </div>
      <div class="offer-cards">
        {view.offer.map(({ id, name, art, hue }) => (
          <button
            key={id}
            type="submit"
            name="category"
            value={id}
            class="hued"
            style={hueStyle(hue)}
          >
            <Art name={art} />
            <b>{inLang(name, t.lang)}</b>
          </button>
        ))}
      </div>
    </form>
  );
}

function Ready({ view, t }: BoardProps): VNode | null {
  const category = view.rounds[view.round];
  if (!category) return null;
  return (
    <form method="post" class="duel-card hued" style={hueStyle(category.hue)}>
      <Art name={category.art} />
      <h2>{inLang(category.name, t.lang)}</h2>
      <p>{t("pace", PACE)}</p>
      <button type="submit" name="type" value="play" class="button primary big">
        {t("play_round", { round: view.round + 1 })}
      </button>
    </form>
  );
}

function Waiting({ view: { state, kind, rival }, t }: BoardProps): VNode {
  const wait = state === "their_turn" ? state : kind === "ranked" ? "searching" : "awaiting";
  return (
    <section class="duel-card panel is-waiting">
      <Art name="hourglass-not-done" />
      <h2>{t(wait, { name: nameOf(rival, t) })}</h2>
      <p class="muted">{t(`${wait}_note`)}</p>
      <a class="button" href="/duels">{t("all_duels")}</a>
    </section>
  );
}

function Result(
  { view, t, result }: BoardProps & { result: NonNullable<DuelView["result"]> },
): VNode {
  const { reason, outcome, reward } = result;
  if (reason === "void") {
    return (
      <section class="duel-card panel">
        <h2>{t("void")}</h2>
        <a class="button primary" href="/duels">{t("all_duels")}</a>
      </section>
    );
  }
  const gain = (art: string, alt: string, amount: number): VNode | false =>
    amount !== 0 && (
      <span class="chip">
        <Art name={art} alt={alt} />
        <bdi dir="ltr">{amount > 0 ? "+" : "−"}{t.number(Math.abs(amount))}</bdi>
      </span>
    );
  return (
    <form method="post" class={`duel-card panel duel-result is-${outcome}`}>
      <Art name={OUTCOME_ART[outcome]} />
      <h2>{t(outcome)}</h2>
      {reason !== "played" && outcome !== "draw" && <p>{t(`${reason}_${outcome}`)}</p>}
      {reward && (
        <p class="row centre">
          {gain("coin", t("coins"), reward.coins)}
          {gain("trophy", t("cups"), reward.cups)}
          {reward.isPerfect && <span class="chip">{t("perfect")}</span>}
        </p>
      )}
      {reward?.limits.map((limit) => <p key={limit} class="muted">{t(`limit_${limit}`, LIMITS)}
      </p>)}
      {view.rival.is !== "deleted" && (
        <button type="submit" name="type" value="rematch" class="button primary big">
          {t("rematch")}
        </button>
      )}
      <a class="button" href="/duels">{t("all_duels")}</a>
      <a class="link" href="/factory">{t("write_question")}</a>
    </form>
  );
}

export function NextStep({ view, t, now }: BoardProps & { now: number }): VNode {
  if (view.result) return <Result view={view} t={t} result={view.result} />;
  const Step = view.state === "choose" ? Choice : view.state === "play" ? Ready : Waiting;
  return (
    <>
      {view.hasCarried && <p class="notice">{t("carried")}</p>}
      <Step view={view} t={t} />
      <p class="muted centre">{t("turn_ends", { when: whenWillBe(view.endsAt, now, t) })}</p>
    </>
  );
}

export function Resign({ view, t }: BoardProps): VNode {
  const way = view.rival.is === "awaited" ? "cancel" : "resign";
  return (
    <details class="resign">
      <summary class="button">
        <Icon name="flag" /> {t(way)}
      </summary>
      <form method="post" class="panel stack centre">
        <p>{t(`${way}_note`)}</p>
        <button type="submit" name="type" value="resign" class="button danger">
          {t(`${way}_yes`)}
        </button>
      </form>
    </details>
  );
}
