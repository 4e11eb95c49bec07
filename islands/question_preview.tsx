import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { OptionText } from "@/components/bank/options.tsx";
import { Art, Icon, Shape, tone } from "@/components/ui/art.tsx";
import type { Media } from "@/lib/bank/question.ts";
import { direction, isLang, type Lang } from "@/lib/i18n/lang.ts";
import { translatorFrom } from "@/lib/i18n/translate.ts";

export interface Typed {
  lang: Lang;
  text: string;
  answer: string;
  wrong: string[];
  explanation: string;
}

interface Props {
  typed: Typed;
  media: Pick<Media, "picture" | "pictures">;
  latinDigits: boolean;
  labels: Record<"title" | "empty" | "picture" | "answer", string> & { boardOnly?: string };
}

const WRONG_SHOWN = 3;

function typedIn(form: HTMLFormElement, lang: Lang): Typed {
  const fields = new FormData(form);
  const value = (name: string): string => String(fields.get(`${lang}_${name}`) ?? "");
  const wrong = fields.getAll(`${lang}_wrong`).map(String);
  return {
    lang,
    text: value("text"),
    answer: value("answer"),
    wrong,
    explanation: value("explanation"),
  };
}

/** The question as a phone shows it, following the language that is being typed. */
export default function QuestionPreview(
  { typed: first, media, latinDigits, labels }: Props,
): VNode {
  const [typed, setTyped] = useState(first);
  useEffect(() => {
    const form = document.querySelector<HTMLFormElement>("#editor");
    const follow = ({ target }: Event): void => {
      const lang = (target as Element).closest<HTMLElement>("[data-lang]")?.dataset.lang;
      if (form && isLang(lang)) setTyped(typedIn(form, lang));
    };
    form?.addEventListener("input", follow);
    form?.addEventListener("focusin", follow);
    // Catches up with what was typed before the script arrived.
    if (form) setTyped(typedIn(form, first.lang));
  }, []);

  const { lang, text, answer, explanation } = typed;
  const { digits } = translatorFrom({ lang, latinDigits, messages: {} });
  const wrong = typed.wrong.filter((option) => option.trim()).slice(0, WRONG_SHOWN);
  const { picture, pictures } = media;
  return (
    <section class="stack preview" aria-label={labels.title}>
      <h2>{labels.title}</h2>
      <div class="preview-card">
        {picture && (
          <span class="preview-picture">
            <img src={picture.src} alt={labels.picture} />
            {picture.hide?.map(([x, y, width, height], n) => (
              <i key={n} style={`left:${x}%;top:${y}%;width:${width}%;height:${height}%`} />
            ))}
          </span>
        )}
        <p class="row centre arts">
          {(pictures?.memorise ?? pictures?.prompt)?.map((art, n) => <Art key={n} name={art} />)}
        </p>
        {text.trim()
          ? <p class="asked" lang={lang} dir={direction(lang)}>{digits(text)}</p>
          : <p>{labels.empty}</p>}
        {explanation && <p lang={lang} dir={direction(lang)}>{digits(explanation)}</p>}
      </div>
      <ul class="options" dir={direction(lang)}>
        {(answer || wrong.length > 0 ? [answer, ...wrong] : ["", "", "", ""]).map((option, n) => (
          <li key={n} class={`option ${tone(n)}`}>
            <Shape />
            {pictures?.options?.[n] && <Art name={pictures.options[n]} />}
            <OptionText text={option} lang={lang} t={{ digits }} />
            {n === 0 && <Icon name="check" />}
            {n === 0 && <span class="unseen">{labels.answer}</span>}
          </li>
        ))}
      </ul>
      {text && wrong.length < WRONG_SHOWN && labels.boardOnly && (
        <p class="muted">{labels.boardOnly}</p>
      )}
    </section>
  );
}
