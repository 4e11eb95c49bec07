import type { VNode } from "preact";
import { CONTENT } from "@/content/i18n/content.ts";
import { QUESTION_TERMS } from "@/content/i18n/question_terms.ts";
import type { Question } from "@/lib/bank/question.ts";
import { workingContent } from "@/lib/content/content.ts";
import { differences } from "@/lib/content/differences.ts";
import type { Version } from "@/lib/content/versions.ts";
import { exactlyWhen } from "@/lib/i18n/dates.ts";
import { translator } from "@/lib/i18n/translate.ts";
import type { Read } from "./chips.tsx";
import { Differences } from "./differences.tsx";
import { Keyed, langFor } from "./wordings.tsx";

interface Props extends Read {
  version: Version;
  /** The one before it. The first has none, and is shown whole. */
  earlier?: Version;
  question: Question;
  /** The staff's, by id. */
  names: Map<string, string>;
  mayRestore: boolean;
  timeZone: string;
}

export function VersionCard(props: Props): VNode {
  const { version, earlier, question, names, mayRestore, timeZone, reader } = props;
  const { revision, step, state, content, by, at } = version;
  const t = translator(CONTENT, reader);
  return (
    <li class="panel stack version">
      <div class="row spread">
        <h2>{t("version_n", { n: revision + 1 })}: {t(`step_${step}`)}</h2>
        <span class="chip">{translator(QUESTION_TERMS, reader)(`state_${state}`)}</span>
      </div>
      {at !== null && (
        <p class="muted">
          <bdi>{by === null ? t("server") : names.get(by) ?? t("somebody")}</bdi>
          {` · ${exactlyWhen(at, timeZone, reader)}`}
        </p>
      )}
      {earlier
        ? <Differences changed={differences(earlier.content, content)} reader={reader} />
        : <Keyed content={content} lang={langFor(content, reader.lang)} reader={reader} />}
      {mayRestore && differences(workingContent(question), content).length > 0 && (
        <form method="post">
          <input type="hidden" name="revision" value={question.revision} />
          <button type="submit" class="button" name="restore" value={revision}>
            {t("restore")}
          </button>
        </form>
      )}
    </li>
  );
}
