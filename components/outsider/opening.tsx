// What is settled before a word is dealt.
import type { VNode } from "preact";
import { Act, ActForm } from "@/components/rooms/act.tsx";
import { type ScreenProps, useRoom } from "@/components/rooms/screen.ts";
import type { OutsiderKey } from "@/content/i18n/outsider.ts";
import { MAX_NAMES_LENGTH, mostOutsiders, PLAYERS } from "@/lib/games/outsider/numbers.ts";
import type { OutsiderView } from "@/lib/games/outsider/view.ts";
import { range } from "@/lib/platform/list.ts";
import { Move, Poster, type Props } from "./parts.tsx";

const NAME_ROWS = 7;

/** The lobby offers only as many outsiders as the room has people for. */
export function Setup({ view, t }: ScreenProps<Partial<OutsiderView>, OutsiderKey>): VNode {
  const { variant, phones, outsiders } = view.lobby?.settings ?? {};
  const people = phones === "one" ? PLAYERS.max : Math.min(view.playerCount, PLAYERS.max);
  const most = mostOutsiders(people);
  const label = t(variant === "spy" ? "setting_spies" : "setting_outsiders");
  return (
    <>
      {most > 1 && (
        <div class="row setting counts" role="group" aria-label={label}>
          <span class="label">{label}</span>
          {range(most).map((n) => n + 1).map((count) => (
            <Act
              key={count}
              action={{ type: "configure", settings: { outsiders: count } }}
              aria-pressed={count === Math.min(Number(outsiders), most)}
            >
              {t.number(count)}
            </Act>
          ))}
        </div>
      )}
      {variant === "spy" && <p class="muted">{t("spy_rule")}</p>}
    </>
  );
}

export function Names({ view: { names }, t }: Props): VNode {
  const { draft, r } = useRoom();
  return (
    <div class="scene">
      <Poster art="mobile-phone">{t("who_plays")}</Poster>
      {!names ? <p>{t("names_wait")}</p> : (
        <ActForm id="names" class="stack names">
          <input type="hidden" name="action" value={JSON.stringify({ type: "names" })} />
          <label class="field">
            <span>{t("names_label", PLAYERS)}</span>
            <textarea
              class="input"
              name="text"
              dir="auto"
              rows={NAME_ROWS}
              maxLength={MAX_NAMES_LENGTH}
              autocapitalize="words"
              required
            >
              {draft ?? names.map((name) => `${name}\n`).join("")}
            </textarea>
          </label>
          <button type="submit" class="button primary big">{r("start")}</button>
        </ActForm>
      )}
    </div>
  );
}

export function Topics({ view: { topics = [], round, you }, t }: Props): VNode {
  if (!you?.isHost) {
    return (
      <div class="scene">
        <Poster art="thinking-face">{t("topic_wait")}</Poster>
        <ul class="row centre topic-list">
          {topics.map((topic) => <li key={topic} class="chip" dir="auto">{topic}</li>)}
        </ul>
      </div>
    );
  }
  return (
    <div class="scene">
      <h2 class="headline">{t("pick_topic")}</h2>
      <div class="options is-compact is-crowd">
        <Move action={{ type: "topic", round, topic: null }} class="option tone-0" first>
          {t("any_topic")}
        </Move>
        {topics.map((name, topic) => (
          <Move key={name} action={{ type: "topic", round, topic }} class="option">
            <bdi>{name}</bdi>
          </Move>
        ))}
      </div>
    </div>
  );
}
