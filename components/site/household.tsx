import type { VNode } from "preact";
import { Field } from "@/components/ui/form.tsx";
import type { OwnerWords } from "@/content/i18n/owner.ts";
import { exactlyWhen } from "@/lib/i18n/dates.ts";
import { type Caller, CALLER_KEPT_DAYS } from "@/lib/site/household.ts";
import type { Flair } from "@/lib/site/tags.ts";
import { Flaired } from "./flair.tsx";
import { TAGS_PATH } from "./tags.tsx";

export const HOUSEHOLD_PATH = "/admin/settings/household";

export function HouseholdSwitch({ t, isOn }: { t: OwnerWords; isOn: boolean }): VNode {
  return (
    <form method="post" action={HOUSEHOLD_PATH} class="panel stack household-switch">
      <div>
        <b>{t(isOn ? "household_is_on" : "household_is_off")}</b>
        <p class="muted">{t("household_keeps", { days: CALLER_KEPT_DAYS })}</p>
      </div>
      {isOn
        ? (
          <details>
            <summary class="button">{t("turn_off")}</summary>
            <div class="row">
              <p>{t("turn_off_warning")}</p>
              <button type="submit" name="act" value="off" class="button danger">
                {t("turn_off_sure")}
              </button>
            </div>
          </details>
        )
        : <button type="submit" name="act" value="on" class="button primary">{t("turn_on")}
        </button>}
    </form>
  );
}

interface CardProps {
  t: OwnerWords;
  player: string;
  caller: Caller;
  /** The name of its account, if it has one. */
  account?: string;
  flair?: Flair;
  /** The names of its games. */
  games: string[];
  isYou: boolean;
  zone: string;
  /** The label that a refused form held. */
  typed?: string;
}

export function CallerCard(props: CardProps): VNode {
  const { t, player, caller, account, flair, games, isYou, zone, typed } = props;
  const facts = [
    ["device", caller.devices],
    ["first_seen", [exactlyWhen(caller.firstAt, zone, t)]],
    ["last_seen", [exactlyWhen(caller.lastAt, zone, t)]],
    ["their_games", games],
    ["their_names", [...new Set([...account ? [account] : [], ...caller.names])]],
  ] as const;
  return (
    <li class="panel stack caller">
      <h3>
        <Flaired name={caller.label || account || caller.names[0] || t("guest")} flair={flair} />
        {" "}
        {isYou && <small class="chip">{t("you")}</small>}
      </h3>
      <dl>
        {facts.filter(([, values]) => values.length > 0).map(([name, values]) => (
          <div key={name}>
            <dt class="muted">{t(name)}</dt>
            <dd>{values.map((value) => <bdi key={value}>{value}</bdi>)}</dd>
          </div>
        ))}
      </dl>
      <form method="post" action={HOUSEHOLD_PATH} class="admin-filters">
        <input type="hidden" name="player" value={player} />
        <Field label={t("label")} name="label" value={typed ?? caller.label} />
        <button type="submit" name="act" value="label" class="button">{t("save")}</button>
      </form>
      <div class="row">
        <a class="button" href={`${TAGS_PATH}?player=${player}`}>{t("tag")}</a>
        {!isYou && <a class="button" href={`/admin/players/${player}`}>{t("ban")}</a>}
      </div>
    </li>
  );
}
