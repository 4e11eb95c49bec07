import type { VNode } from "preact";
import { Art } from "@/components/ui/art.tsx";
import { RANKING } from "@/content/i18n/ranking.ts";
import { RANKS } from "@/content/ranks.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { at } from "@/lib/platform/list.ts";
import { HUNDREDTHS } from "@/lib/ranking/hundredths.ts";
import { rankIndexOf } from "@/lib/ranking/ranks.ts";

interface Props {
  /** The balances of the same names. */
  competition: number;
  answers: number;
  reader: Reader;
}

/** A player's rank, and the way to the next. */
export function RankCard({ competition, answers, reader }: Props): VNode {
  const t = translator(RANKING, reader);
  const index = rankIndexOf(competition, answers);
  const [rank, next] = [at(RANKS, index), RANKS[index + 1]];
  const meter = (key: "points_of" | "answers_of", have: number, need: number): VNode => (
    <label class="meter">
      {t(key, { have: Math.min(have, need), need })}
      <progress value={have} max={need} />
    </label>
  );
  return (
    <section class="panel stack">
      <div class="heading">
        <Art name={rank.art} />
        <div class="grow">
          <h2>{t("your_rank", { name: inLang(rank.name, reader.lang) })}</h2>
          <p class="muted">
            {next ? t("next_rank", { name: inLang(next.name, reader.lang) }) : t("top_rank")}
          </p>
        </div>
      </div>
      {next && meter("points_of", competition / HUNDREDTHS, next.points)}
      {next && meter("answers_of", answers, next.answers)}
    </section>
  );
}
