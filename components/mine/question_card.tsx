import type { VNode } from "preact";
import { Icon } from "@/components/ui/art.tsx";
import { MINE } from "@/content/i18n/mine.ts";
import { langsWithOptions } from "@/lib/bank/options.ts";
import type { QuestionLine } from "@/lib/bank/question.ts";
import { isPlayable } from "@/lib/bank/shelf.ts";
import { valueOfDifficulty } from "@/lib/bank/taxonomy.ts";
import { firstLang } from "@/lib/bank/wordings.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";

interface Props {
  line: QuestionLine;
  reader: Reader;
  /** Makes the card a link to its editor. */
  href?: string;
}

export function QuestionCard({ line, reader, href }: Props): VNode {
  const t = translator(MINE, reader);
  const lang = firstLang(line);
  const { text = "", answer = "", wrong = [] } = line[lang] ?? {};
  const { picture, audio, video, youtube } = line.media ?? {};
  const shown = (words: string): VNode => <bdi lang={lang}>{t.digits(words, lang)}</bdi>;
  const Card = href ? "a" : "div";
  return (
    <Card class="question-card panel" href={href}>
      <b class="worth">{t.number(valueOfDifficulty(line.difficulty))}</b>
      <div class="grow">
        <b>{shown(text)}</b>
        <p class="row">
          <span class="chip right">
            <Icon name="check" />
            {shown(answer)}
          </span>
          {wrong.map((option) => <span key={option} class="chip">{shown(option)}</span>)}
          {langsWithOptions(line).length === 0 && <span class="muted">{t("board_only")}</span>}
          {audio && (
            <span class="muted">
              <Icon name="music" /> {t("has_audio")}
            </span>
          )}
          {(video ?? youtube) && (
            <span class="muted">
              <Icon name="play" /> {t("has_video")}
            </span>
          )}
          {!isPlayable(line) && <span class="chip toned tone-2">{t("waits")}</span>}
        </p>
      </div>
      {picture && <img src={picture.src} alt="" loading="lazy" width={64} height={64} />}
    </Card>
  );
}
