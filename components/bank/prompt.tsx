import type { ComponentChildren, VNode } from "preact";
import { Art } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import type { MediaKey } from "@/content/i18n/media.ts";
import type { ShownAnswer, ShownPrompt } from "@/lib/bank/prompt.ts";
import { direction, type Lang } from "@/lib/i18n/lang.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import { Clip } from "./clip.tsx";
import { Video, YouTube } from "./film.tsx";
import { Picture } from "./picture.tsx";

/** Past this many characters a question is set smaller, so that a TV never scrolls. */
const LONG_TEXT = 110;

type T = Translate<MediaKey>;

function Original({ text }: { text?: string }): VNode | null {
  return text ? <p class="original" lang="ar" dir="rtl">{text}</p> : null;
}

export function Answer({ answer, lang, t }: { answer: ShownAnswer; lang: Lang; t: T }): VNode {
  const { text, original, accepted, explanation } = answer;
  return (
    <>
      <div class="answer" role="status">
        <strong lang={lang} dir="auto">{t.digits(text, lang)}</strong>
        <Original text={original} />
        {accepted.length > 0 && (
          <small>{t("also_right", { answers: t.digits(accepted.join(" / "), lang) })}</small>
        )}
      </div>
      {explanation && (
        <p class="muted" lang={lang} dir={direction(lang)}>{t.digits(explanation, lang)}</p>
      )}
    </>
  );
}

function mediaOf({ media, answer }: ShownPrompt, t: T): VNode[] {
  const { picture, shape, answerPicture, audio, video, youtube } = media;
  const alt = t("picture");
  return [
    picture && <Picture key="picture" picture={picture} alt={alt} aside={!!answerPicture} />,
    shape && <Picture key="shape" picture={shape} alt={alt} aside />,
    audio && <Clip key="audio" audio={audio} t={t} />,
    video && <Video key="video" video={video} loops={!answer} t={t} />,
    // A new key at the reveal forgets any replay, which would start it again.
    youtube && <YouTube key={`youtube ${!answer}`} youtube={youtube} loops={!answer} t={t} />,
    answerPicture && (
      <Picture
        key="answer"
        picture={answerPicture}
        alt={t("answer_picture")}
        aside={!!(shape || audio || video || youtube)}
      />
    ),
  ].filter((part) => part !== undefined);
}

interface Props {
  prompt: ShownPrompt;
  /** The category's art, which stands in where there is no picture. */
  art?: string;
  t: T;
  children?: ComponentChildren;
}

/** A question with its media and, once it is revealed, its answer. Key it by the question. */
export function Prompt({ prompt, art, t, children }: Props): VNode {
  const { lang, text, original, answer } = prompt;
  const media = mediaOf(prompt, t);
  return (
    <section class={classes("prompt", (media.length > 0 || !!answer) && "is-busy")}>
      {media.length === 0 && art && <Art name={art} />}
      <div class="prompt-words">
        {original && <small class="chip">{t("machine_translated")}</small>}
        <h2 class={classes(text.length > LONG_TEXT && "is-long")} lang={lang} dir={direction(lang)}>
          {t.digits(text, lang)}
        </h2>
        <Original text={original} />
        {children}
        {answer && <Answer answer={answer} lang={lang} t={t} />}
      </div>
      {media.length > 0 && <div class="prompt-media">{media}</div>}
    </section>
  );
}
