import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { RuleFields, SetupBar, TeamFields } from "@/components/board/setup.tsx";
import { Art, hueStyle } from "@/components/ui/art.tsx";
import { Problem } from "@/components/ui/form.tsx";
import type { BOARD_PAGES } from "@/content/i18n/board_pages.ts";
import { settingsOf, type SetupDraft } from "@/lib/board/draft.ts";
import { categoryRange, type Help, HELP_NAMES, type Preset } from "@/lib/games/board/numbers.ts";
import type { BoardSettings } from "@/lib/games/board/settings.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import type { Offered } from "@/lib/offline/packs.ts";
import { secureRandom } from "@/lib/platform/random.ts";
import { type Framed, NothingHere } from "./frame.tsx";

const SERIES_GROUPS = ["screen", "anime", "mine"];

interface Props extends Pick<Framed, "o"> {
  t: Translate<keyof typeof BOARD_PAGES>;
  drafts: Record<Preset, SetupDraft>;
  /** `null` until the device has been read. */
  categories: Offered[] | null;
  bought: Help[];
  /** Gives what must be mended, unless the round has begun. */
  start(settings: BoardSettings): Promise<string | undefined>;
}

/** Every value comes from one of the form's own controls, and the server parses them again. */
function draftIn(form: HTMLFormElement, before: SetupDraft): SetupDraft {
  const fields = new FormData(form);
  const all = (name: string): string[] => fields.getAll(name).map(String);
  return {
    ...before,
    mode: fields.get("mode") === "surprises" ? "surprises" : "normal",
    seconds: Number(fields.get("seconds")),
    passSeconds: Number(fields.get("passSeconds")) as SetupDraft["passSeconds"],
    doubling: fields.get("doubling") !== "false",
    teamCount: Number(fields.get("teamCount")),
    names: all("team"),
    categories: all("category"),
    helpsOn: HELP_NAMES.filter((help) => all("help").includes(help)),
  };
}

export function RoundSetup({ t, o, drafts, categories, bought, start }: Props): VNode {
  const [draft, setDraft] = useState(drafts.classic);
  const [problem, setProblem] = useState<string>();
  const isSeries = draft.preset === "series";
  const titles = categories?.filter(({ group }) => SERIES_GROUPS.includes(group)) ?? [];
  const listed = isSeries ? titles : categories ?? [];
  const other = isSeries ? "classic" : "series";

  const switchPreset = (): void => {
    const names = drafts[other].names.map((name, team) => draft.names[team] ?? name);
    setDraft({ ...drafts[other], names });
    setProblem(undefined);
  };

  const onSubmit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const { min, max } = categoryRange(draft.preset, draft.teamCount);
    if ((event.submitter as HTMLButtonElement | undefined)?.value === "random") {
      const ids = [...draft.categories, ...secureRandom().shuffle(listed).map(({ id }) => id)];
      const count = Math.max(draft.categories.length, isSeries ? max : min);
      return setDraft({ ...draft, categories: [...new Set(ids)].slice(0, count) });
    }
    setProblem(await start(settingsOf(draft)));
    scrollTo(0, 0);
  };

  return (
    <>
      <div class="row spread">
        <div class="heading">
          <Art name={isSeries ? "clapper-board" : "bullseye"} />
          <div class="grow">
            <h1>{t(isSeries ? "preset_series" : "name")}</h1>
            <p class="muted">{o("title")}</p>
          </div>
        </div>
        {titles.length > 0 && (
          <button
            type="button"
            class="button"
            onClick={switchPreset}
          >
            {t(`preset_${other}`)}
          </button>
        )}
      </div>
      {categories?.length === 0 && <NothingHere o={o}>{o("no_categories")}</NothingHere>}
      {listed.length > 0 && (
        <form
          class="stack setup"
          onInput={({ currentTarget }) => setDraft(draftIn(currentTarget, draft))}
          onSubmit={onSubmit}
        >
          <Problem message={problem} />
          <div class="setup-top">
            <TeamFields draft={draft} t={t} />
            <RuleFields draft={draft} t={t} bought={bought} />
          </div>
          <ul class="tiles categories">
            {listed.map(({ id, name, art, hue }) => (
              <li key={id}>
                <label class="choice">
                  <input
                    type="checkbox"
                    name="category"
                    value={id}
                    checked={draft.categories.includes(id)}
                  />
                  <span class="category hued" style={hueStyle(hue)}>
                    <Art name={art} />
                    <b dir="auto">{inLang(name, t.lang)}</b>
                  </span>
                </label>
              </li>
            ))}
          </ul>
          <p class="muted">{o("board_terms")}</p>
          <SetupBar draft={draft} t={t} />
        </form>
      )}
    </>
  );
}
