import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SearchKey } from "@/content/i18n/mind_search.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import { MOST_SECONDS_A_WORD, SEARCH, type SearchProgress } from "@/lib/mind/search/progress.ts";
import type { WordSearch } from "@/lib/mind/search/rules.ts";
import { SECOND } from "@/lib/platform/clock.ts";
import { Levels, type Turn } from "../levels.tsx";
import { SampleTiles } from "../sample_tiles.tsx";
import { Hunt } from "./hunt.tsx";

type Props = Turn<SearchProgress, WordSearch> & { t: Translate<SearchKey> };

function Level({ number, level, marks, isDone, save, finish, t }: Props): VNode {
  const { found } = marks;
  const total = level.words.length;
  const [opened] = useState(() => ({ at: Date.now(), left: total - found.length }));
  // An effect, since words found on another device can finish the level too.
  useEffect(() => {
    if (isDone || !level.words.every((_, word) => found.includes(word))) return;
    const pace = Math.round((Date.now() - opened.at) / SECOND / Math.max(1, opened.left));
    finish(marks, Math.max(1, Math.min(MOST_SECONDS_A_WORD, pace)));
  }, [marks]);
  const onFound = (word: number): void =>
    save((before) => ({ ...before, solved: number - 1, marks: { found: [...found, word] } }));
  return (
    <div class="hunting search" data-level={number} data-solved={isDone || undefined}>
      <div class="hunt-head">
        <div class="row spread">
          <span class="chip">{t("level", { level: number })}</span>
          <span class="chip">{t("found_of", { found: found.length, total })}</span>
        </div>
        <h2>{inLang(level.theme, t.lang)}</h2>
      </div>
      <Hunt puzzle={level} found={found} t={t} onFound={onFound} />
    </div>
  );
}

export function Search({ t, jump }: { t: Translate<SearchKey>; jump: number | null }): VNode {
  return (
    <Levels<SearchProgress, WordSearch>
      game={SEARCH}
      t={t}
      jump={jump}
      sample={<SampleTiles word="ابحث" />}
      play={(turn) => <Level key={turn.number} {...turn} t={t} />}
      summary={({ theme, words }) => (
        <p>{t("all_found", { theme: inLang(theme, t.lang), count: words.length })}</p>
      )}
    />
  );
}
