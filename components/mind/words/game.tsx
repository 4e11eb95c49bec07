import type { VNode } from "preact";
import type { WordsKey } from "@/content/i18n/mind_words.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import { WORDS, type WordsProgress } from "@/lib/mind/words/progress.ts";
import type { WordBoard } from "@/lib/mind/words/rules.ts";
import { Levels } from "../levels.tsx";
import { SampleTiles } from "../sample_tiles.tsx";
import { Board } from "./board.tsx";

export function Words({ t, jump }: { t: Translate<WordsKey>; jump: number | null }): VNode {
  return (
    <Levels<WordsProgress, WordBoard>
      game={WORDS}
      t={t}
      jump={jump}
      sample={<SampleTiles word="كلمات" />}
      play={(turn) => <Board key={turn.number} {...turn} t={t} />}
      summary={({ meaning: [word, meaning, example] }, { extra }) => (
        <>
          <p>{t("earned", { count: 1 + extra.length })}</p>
          <section class="meaning">
            <h3>{t("meaning")}</h3>
            <div lang="ar" dir="rtl">
              <dfn>{word}</dfn>
              <p>{meaning}</p>
              <q>{example}</q>
            </div>
          </section>
        </>
      )}
    />
  );
}
