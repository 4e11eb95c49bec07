import type { JSX, VNode } from "preact";
import { Fold } from "@/components/mine/parts.tsx";
import { Choices, Field } from "@/components/ui/form.tsx";
import { MINE_QUESTION } from "@/content/i18n/mine_question.ts";
import PictureField from "@/islands/picture_field.tsx";
import { MAX_EXPLANATION, MAX_OPTION, MAX_TEXT } from "@/lib/bank/import/limits.ts";
import type { QuestionForm } from "@/lib/bank/mine/question_form.ts";
import { WRONG_OPTIONS } from "@/lib/bank/options.ts";
import { CARD_VALUES } from "@/lib/bank/taxonomy.ts";
import { MAX_PICTURE_MEGABYTES } from "@/lib/bank/uploads/limits.ts";
import { type Reader, translator, wordsFor } from "@/lib/i18n/translate.ts";
import { range } from "@/lib/platform/list.ts";

interface Props {
  form: QuestionForm;
  reader: Reader;
}

type LinesProps = { label: string; value: string } & JSX.IntrinsicElements["textarea"];

/** Even a blank placeholder lets the styles give an empty box the page's direction. */
function Lines({ label, value, ...box }: LinesProps): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <textarea class="input" dir="auto" rows={2} placeholder=" " {...box}>{value}</textarea>
    </label>
  );
}

function Essentials({ form, reader }: Props): VNode {
  const t = translator(MINE_QUESTION, reader);
  return (
    <div class="panel stack even">
      <Lines
        label={t("text")}
        name="text"
        value={form.text}
        placeholder={t("text_example")}
        maxLength={MAX_TEXT}
        required
      />
      <Field
        label={t("answer")}
        class="input is-right"
        name="answer"
        value={form.answer}
        placeholder={t("answer_example")}
        maxLength={MAX_OPTION}
        required
      />
      <fieldset>
        <legend class="label">{t("wrong")}</legend>
        <p class="muted hint">{t("wrong_hint")}</p>
        <div class="tiles wrong-options">
          {range(Math.max(WRONG_OPTIONS, form.wrong.length)).map((index) => (
            <input
              key={index}
              class="input"
              dir="auto"
              autocomplete="off"
              name="wrong"
              value={form.wrong[index]}
              maxLength={MAX_OPTION}
              placeholder={t("wrong_number", { number: index + 1 })}
              aria-label={t("wrong_number", { number: index + 1 })}
            />
          ))}
        </div>
      </fieldset>
      <Choices
        legend={t("value")}
        name="value"
        values={CARD_VALUES}
        chosen={form.value}
        label={t.number}
      />
    </div>
  );
}

function Pictures({ form, reader }: Props): VNode {
  const t = translator(MINE_QUESTION, reader);
  const words = wordsFor(MINE_QUESTION, reader);
  return (
    <Fold
      title={t("pictures")}
      open={Boolean(form.picture || form.answerPicture || form.needsPicture)}
    >
      <p class="muted">{t("picture_hint", { max: MAX_PICTURE_MEGABYTES })}</p>
      <div class="tiles picture-fields">
        <PictureField name="picture" src={form.picture} covers={form.covers} words={words} />
        <PictureField name="answerPicture" src={form.answerPicture} words={words} />
      </div>
      <label class="tick">
        <input type="checkbox" name="needsPicture" checked={form.needsPicture} />
        {t("needs_picture")}
      </label>
      <noscript>
        <button type="submit" class="button" name="intent" value="show" formnovalidate>
          {t("show")}
        </button>
      </noscript>
    </Fold>
  );
}

function Clip({ form, reader }: Props): VNode {
  const t = translator(MINE_QUESTION, reader);
  const link = {
    dir: "ltr",
    inputMode: "url",
    autocapitalize: "off",
    placeholder: "https://",
  } as const;
  return (
    <Fold title={t("clip")} open={Boolean(form.audio || form.video)}>
      <Field label={t("video")} name="video" value={form.video} {...link} />
      <Field label={t("audio")} name="audio" value={form.audio} {...link} />
      <div class="pair">
        <Field
          label={t("start")}
          name="start"
          value={form.start}
          dir="ltr"
          placeholder={t.digits("0:00")}
        />
        <Field
          label={t("end")}
          name="end"
          value={form.end}
          dir="ltr"
          placeholder={t.digits("0:30")}
        />
      </div>
    </Fold>
  );
}

export function Editor({ form, reader, action }: Props & { action: string }): VNode {
  const t = translator(MINE_QUESTION, reader);
  return (
    <form class="stack" method="post" action={action} enctype="multipart/form-data">
      {/* Enter presses a form's first button, which must be the one that saves. */}
      <button type="submit" hidden />
      <Essentials form={form} reader={reader} />
      <Pictures form={form} reader={reader} />
      <Clip form={form} reader={reader} />
      <Fold title={t("more")} open={Boolean(form.explanation || form.accepted)}>
        <Lines
          label={t("explanation")}
          name="explanation"
          value={form.explanation}
          maxLength={MAX_EXPLANATION}
        />
        <Lines label={t("accepted")} name="accepted" value={form.accepted} />
      </Fold>
      <div class="panel row save-bar">
        <button type="submit" class="button primary">{t("save")}</button>
        <button type="submit" class="button" name="intent" value="another">
          {t("save_and_add")}
        </button>
      </div>
    </form>
  );
}
