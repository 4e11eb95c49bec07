import type { VNode } from "preact";
import { Credit } from "@/components/bank/credit.tsx";
import { Art, Icon } from "@/components/ui/art.tsx";
import { QUESTION_TERMS } from "@/content/i18n/question_terms.ts";
import { type Picks, sampleOf } from "@/lib/bank/answers/verdict.ts";
import type { Content } from "@/lib/bank/question.ts";
import { langsOf } from "@/lib/content/content.ts";
import { direction, type Lang } from "@/lib/i18n/lang.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { readableLink } from "@/lib/text/link.ts";
import type { Read } from "./chips.tsx";

interface Props extends Read {
  content: Content;
  /** Fills each option as far as its share of the answers. */
  picks?: Picks;
}

/** `wanted` if the question has it, or else the first language that it has. */
export function langFor(content: Content, wanted: Lang): Lang {
  return content[wanted] ? wanted : langsOf(content)[0] ?? wanted;
}

/** A question's text on one line, in the reader's language if it can be. */
export function Asked({ content, lang, reader }: Omit<Props, "picks"> & { lang?: Lang }): VNode {
  const shown = langFor(content, lang ?? reader.lang);
  const { digits } = translator(QUESTION_TERMS, reader);
  return <bdi lang={shown}>{digits(content[shown]?.text ?? "", shown)}</bdi>;
}

/** The right answer, to stand under `Asked`. */
export function Answer({ content, lang, reader }: Omit<Props, "picks"> & { lang?: Lang }): VNode {
  const shown = langFor(content, lang ?? reader.lang);
  const { digits } = translator(QUESTION_TERMS, reader);
  return <bdi class="muted" lang={shown}>{digits(content[shown]?.answer ?? "", shown)}</bdi>;
}

export function Keyed({ content, picks = [], lang, reader }: Props & { lang: Lang }): VNode {
  const t = translator(QUESTION_TERMS, reader);
  const { text = "", answer = "", wrong = [], accepted, explanation } = content[lang] ?? {};
  const sample = sampleOf(picks);
  const shareOf = (option: number): number => Math.round(100 * (picks[option] ?? 0) / sample);
  const pictures = content.media?.pictures?.options;
  return (
    <div class="wording" lang={lang} dir={direction(lang)}>
      <p class="asked">{t.digits(text, lang)}</p>
      <ul class="keyed">
        {[answer, ...wrong].map((option, n) => (
          <li
            key={n}
            class={n === 0 ? "key" : undefined}
            style={sample > 0 ? `--share:${shareOf(n)}%` : undefined}
          >
            <Icon name={n === 0 ? "check" : "xmark"} />
            {n === 0 && <span class="unseen" lang={reader.lang}>{t("answer")}</span>}
            {pictures?.[n] && <Art name={pictures[n]} />}
            <span class="grow">
              <bdi>{t.digits(option, lang)}</bdi>
            </span>
            {sample > 0 && <b>{t("percent", { percent: shareOf(n) })}</b>}
          </li>
        ))}
      </ul>
      {accepted && <p class="muted">= {accepted.join(" / ")}</p>}
      {explanation && <p class="muted">{t.digits(explanation, lang)}</p>}
    </div>
  );
}

/** A question with its key showing, in each of its languages. */
export function Wordings({ content, picks, first, reader }: Props & { first?: Lang }): VNode {
  const t = translator(QUESTION_TERMS, reader);
  const { picture, shape, answerPicture, pictures, audio, video, youtube } = content.media ?? {};
  const shown = [picture, shape, answerPicture].filter((one) => one !== undefined);
  const clip = (audio ?? video)?.src ??
    (youtube && `https://www.youtube.com/watch?v=${youtube.id}`);
  const arts = [...pictures?.memorise ?? [], ...pictures?.prompt ?? []];
  const langs = new Set([langFor(content, first ?? reader.lang), ...langsOf(content)]);
  return (
    <>
      {shown.length > 0 && (
        <div class="row">
          {shown.map(({ src, pin, credit }, n) => (
            <figure key={n} class="still">
              <span>
                <img src={src} alt={t("picture")} loading="lazy" />
                {pin && <i style={`left:${pin[0]}%;top:${pin[1]}%`} />}
              </span>
              <Credit credit={credit} />
            </figure>
          ))}
        </div>
      )}
      {arts.length > 0 && <p class="row arts">{arts.map((art, n) => <Art key={n} name={art} />)}
      </p>}
      <div class="wordings">
        {[...langs].map((lang, n) => (
          <Keyed
            key={lang}
            content={content}
            picks={n === 0 ? picks : undefined}
            lang={lang}
            reader={reader}
          />
        ))}
      </div>
      {clip && (
        <p>
          <a class="link" href={clip} target="_blank" rel="noreferrer">{t("clip")}</a>
        </p>
      )}
      {content.source && (
        <p class="muted">
          {t("source")}: <bdi>{readableLink(content.source)}</bdi>
        </p>
      )}
    </>
  );
}
