// The parts of the list of duels.
import type { VNode } from "preact";
import { NameTag } from "@/components/site/flair.tsx";
import { Art, hueStyle, Icon } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import { Field } from "@/components/ui/form.tsx";
import type { DuelKey } from "@/content/i18n/duels.ts";
import type { Hall, Naming } from "@/lib/duels/hall.ts";
import { FULL_ENERGY, ROUNDS, STREAK_COINS } from "@/lib/duels/numbers.ts";
import type { DuelView } from "@/lib/duels/view.ts";
import { whenWas, whenWillBe } from "@/lib/i18n/dates.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import { Avatar, nameOf } from "./parts.tsx";

const WAYS = [["ranked", "game-die", 335], ["friend", "handshake", 205], [
  "bot",
  "robot",
  265,
]] as const;

type T = Translate<DuelKey>;

interface Props {
  hall: Hall;
  t: T;
  now: number;
}

export function Purse({ hall: { coins, cups, energy }, t, now }: Props): VNode {
  const figure = (art: string, label: string, value: string): VNode => (
    <li>
      <Art name={art} />
      <p>
        <b>{value}</b>
        <small>{label}</small>
      </p>
    </li>
  );
  return (
    <div>
      <ul class="purse">
        {figure("coin", t("coins"), t.number(coins))}
        {figure("trophy", t("cups"), t.number(cups))}
        {figure("high-voltage", t("energy"), `${t.number(energy.amount)}/${t.number(FULL_ENERGY)}`)}
      </ul>
      {energy.nextAt && (
        <p class="purse-note">{t("energy_back", { when: whenWillBe(energy.nextAt, now, t) })}</p>
      )}
    </div>
  );
}

/** A guest's name. `typed` is what a refused form held. */
export function NameField(
  { naming, typed, t }: { naming: Naming; typed?: string; t: T },
): VNode | null {
  if (!naming.isGuest) return null;
  const field = (
    <Field
      label={t("your_name")}
      name="name"
      value={typed ?? naming.name}
      required={!naming.name}
    />
  );
  if (!naming.name || (typed ?? naming.name) !== naming.name) return field;
  return (
    <details class="rename">
      <summary class="link">{t("playing_as", { name: naming.name })}</summary>
      {field}
    </details>
  );
}

export function Ways({ t }: { t: T }): VNode {
  return (
    <div class="ways">
      {WAYS.map(([kind, art, hue]) => (
        <button
          key={kind}
          type="submit"
          name="type"
          value={kind}
          class="hued"
          style={hueStyle(hue)}
        >
          <Art name={art} />
          <span>
            <b>{t(kind)}</b>
            <small>{t(`${kind}_note`)}</small>
          </span>
        </button>
      ))}
    </div>
  );
}

export function Gifts({ hall: { gift }, t, now, nextDayAt }: Props & { nextDayAt: number }): VNode {
  return (
    <form method="post" class="panel stack gifts">
      <h2>
        <Art name="wrapped-gift" /> {t("gift")}
      </h2>
      <ol>
        {STREAK_COINS.map((coins, day) => {
          const isTaken = day < gift.index + Number(gift.isTaken);
          return (
            <li key={day} class={classes(isTaken && "is-taken", day === gift.index && "is-now")}>
              <small>{t("gift_day", { day: day + 1 })}</small>
              {isTaken ? <Icon name="check" /> : <Art name="coin" />}
              <b>{t.number(coins)}</b>
            </li>
          );
        })}
      </ol>
      {gift.isTaken
        ? <p class="muted centre">{t("gift_next", { when: whenWillBe(nextDayAt, now, t) })}</p>
        : (
          <button type="submit" name="type" value="gift" class="button primary">
            {t("take_gift", { coins: gift.coins })}
          </button>
        )}
    </form>
  );
}

function Line({ view, t, now }: { view: DuelView; t: T; now: number }): VNode {
  const { id, you, rival, result, state, kind } = view;
  const standing = result
    ? t(result.reason === "void" ? "void" : result.outcome)
    : state === "no_rival"
    ? t(kind === "ranked" ? "searching" : "awaiting")
    : t("round_of", { round: view.round + 1, all: ROUNDS });
  const when = result
    ? whenWas(result.at, now, t)
    : t("turn_ends", { when: whenWillBe(view.endsAt, now, t) });
  return (
    <a class={classes("duel-line", `is-${result?.outcome ?? state}`)} href={`/duels/${id}`}>
      <Avatar face={rival} />
      <span class="grow">
        <b>
          <bdi>{nameOf(rival, t)}</bdi> <NameTag flair={rival.flair} />
        </b>
        <small>{standing}</small>
        <small>{when}</small>
      </span>
      <b class="line-score">
        {t.number(you.score)}
        <i>:</i>
        {t.number(rival.score)}
      </b>
    </a>
  );
}

export function Duels(
  { title, views, t, now }: { title: string; views: DuelView[]; t: T; now: number },
): VNode | null {
  if (views.length === 0) return null;
  return (
    <section class="duel-list">
      <h2>{title}</h2>
      {views.map((view) => <Line key={view.id} {...{ view, t, now }} />)}
    </section>
  );
}

export function Challenges({ hall: { challenges }, t }: Props): VNode | null {
  if (challenges.length === 0) return null;
  return (
    <section class="duel-list">
      <h2>{t("challenges")}</h2>
      {challenges.map(({ id, name, flair }) => (
        <a key={id} class="duel-line is-play" href={`/duels/join/${id}`}>
          <Avatar face={{ is: "player", name, flair }} />
          <b class="grow">
            {t("challenged", { name })} <NameTag flair={flair} />
          </b>
        </a>
      ))}
    </section>
  );
}
