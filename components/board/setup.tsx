import type { VNode } from "preact";
import { tone } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import { Choices } from "@/components/ui/form.tsx";
import type { BOARD_PAGES } from "@/content/i18n/board_pages.ts";
import type { SetupDraft } from "@/lib/board/draft.ts";
import {
  categoryRange,
  type Help,
  PASS_SECONDS,
  QUESTION_SECONDS,
  TEAMS,
} from "@/lib/games/board/numbers.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import { range } from "@/lib/platform/list.ts";

type T = Translate<keyof typeof BOARD_PAGES>;

interface Props {
  draft: SetupDraft;
  t: T;
}

function teamCounts({ preset }: SetupDraft): number[] {
  return range(TEAMS[preset].max + 1).slice(TEAMS[preset].min);
}

export function TeamFields({ draft, t }: Props): VNode {
  return (
    <section class="panel stack">
      <Choices
        legend={t("team_count")}
        name="teamCount"
        values={teamCounts(draft)}
        chosen={draft.teamCount}
        label={t.number}
      />
      <div class="tiles team-names">
        {draft.names.map((name, team) => (
          <div
            key={team}
            class={classes(tone(team), team >= draft.teamCount && "beyond")}
            data-team
          >
            <input
              class="input"
              name="team"
              value={name}
              dir="auto"
              autocomplete="off"
              aria-label={t("team_name", { team: team + 1 })}
            />
          </div>
        ))}
      </div>
    </section>
  );
}

/** The choices that are also remembered in the settings. */
export function RoundChoices(
  { draft: { preset, mode, seconds, passSeconds }, t }: {
    draft: Pick<SetupDraft, "preset" | "mode" | "seconds" | "passSeconds">;
    t: T;
  },
): VNode {
  return (
    <>
      {preset === "classic" && (
        <Choices
          legend={t("mode")}
          name="mode"
          values={["normal", "surprises"] as const}
          chosen={mode}
          label={(value) => t(`mode_${value}`)}
        />
      )}
      <Choices<number>
        legend={t("seconds")}
        name="seconds"
        values={QUESTION_SECONDS[preset]}
        chosen={seconds}
        label={(value) => value === 0 ? t("no_timer") : t.number(value)}
      />
      <Choices
        legend={t("pass_seconds")}
        name="passSeconds"
        values={PASS_SECONDS}
        chosen={passSeconds}
        label={t.number}
      />
    </>
  );
}

export function RuleFields({ draft, t, bought }: Props & { bought: Help[] }): VNode {
  const isSeries = draft.preset === "series";
  return (
    <section class="panel row rule-fields">
      <RoundChoices draft={draft} t={t} />
      {isSeries && (
        <Choices
          legend={t("doubling")}
          name="doubling"
          values={[true, false]}
          chosen={draft.doubling}
          label={(on) => t(on ? "yes" : "no")}
        />
      )}
      {!isSeries && bought.length > 0 && (
        <Choices
          legend={t("bought_helps")}
          name="help"
          values={bought}
          chosen={draft.helpsOn}
          label={(help) => t(`help_${help}`)}
        />
      )}
    </section>
  );
}

/** Counts what is chosen, in CSS, and so must follow the categories in the page. */
export function SetupBar({ draft, t }: Props): VNode {
  return (
    <div class="panel row setup-bar">
      <p>
        <b class="chosen-count">{t("chosen")}</b> {teamCounts(draft).map((teams) => (
          <span
            key={teams}
            class={classes(teams !== draft.teamCount && "beyond")}
            data-teams={teams}
          >
            {t("wanted", categoryRange(draft.preset, teams))}
          </span>
        ))}
      </p>
      <button type="submit" class="button" name="intent" value="random" formaction="#categories">
        {t("random")}
      </button>
      <button type="submit" class="button primary big" name="intent" value="start">
        {t("start")}
      </button>
    </div>
  );
}
