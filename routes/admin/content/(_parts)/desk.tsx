import type { ComponentChildren, VNode } from "preact";
import type { Read } from "@/components/content/chips.tsx";
import { Editor, openLang } from "@/components/content/editor.tsx";
import { Similar } from "@/components/content/similar.tsx";
import { Notice, Problem } from "@/components/ui/form.tsx";
import { CONTENT } from "@/content/i18n/content.ts";
import { QUESTION_TERMS } from "@/content/i18n/question_terms.ts";
import QuestionPreview from "@/islands/question_preview.tsx";
import type { Media } from "@/lib/bank/question.ts";
import type { ContentForm } from "@/lib/content/form.ts";
import type { Likeness } from "@/lib/content/likeness.ts";
import { translator } from "@/lib/i18n/translate.ts";

export interface DeskData {
  form: ContentForm;
  near: Likeness[];
  /** The form was sent only to be previewed and checked. */
  wasChecked?: boolean;
  problem?: string;
  faulty?: string | number;
}

interface Props extends Read {
  data: DeskData;
  media?: Media;
  isForChildren?: boolean;
  mayPublish: boolean;
  /** Under the preview. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** The editor beside its preview, for a new question and for one that exists. */
export function Desk(props: Props): VNode {
  const { data: { form, near, wasChecked, problem, faulty }, media, reader } = props;
  const t = translator(CONTENT, reader);
  const term = translator(QUESTION_TERMS, reader);
  const lang = openLang({ form, faulty, reader });
  const { text, answer, wrong, explanation } = form[lang];
  return (
    <>
      <Problem message={problem} />
      {wasChecked && !problem && near.length === 0 && <Notice>{t("no_similar")}</Notice>}
      <Similar near={near} reader={reader} />
      <div class="desk">
        <Editor form={form} faulty={faulty} mayPublish={props.mayPublish} reader={reader}>
          {props.children}
        </Editor>
        <div class="stack">
          <QuestionPreview
            typed={{ lang, text, answer, wrong, explanation }}
            media={{ picture: media?.picture, pictures: media?.pictures }}
            latinDigits={reader.latinDigits}
            labels={{
              title: t("preview"),
              empty: t("preview_empty"),
              picture: term("picture"),
              answer: term("answer"),
              boardOnly: props.isForChildren ? undefined : t("board_only"),
            }}
          />
          {props.aside}
        </div>
      </div>
    </>
  );
}
