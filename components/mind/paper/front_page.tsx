import type { VNode } from "preact";
import { classes } from "@/components/ui/classes.ts";
import type { PaperKey } from "@/content/i18n/mind_paper.ts";
import { dayInFull } from "@/lib/i18n/dates.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import type { Cover, RankedTime } from "@/lib/mind/paper/protocol.ts";
import { range } from "@/lib/platform/list.ts";
import { clockTime } from "../clock_time.ts";
import { HowToPlay } from "../frame.tsx";

export interface Result {
  saying: string;
  seconds: number;
  place: number | null;
}

interface Props {
  /** `null` while it is on its way, or cannot be had. */
  cover: Cover | null;
  result: Result | null;
  /** The issue that this device is in the middle of. */
  open: number | null;
  solved: number[];
  hasFailed: boolean;
  t: Translate<PaperKey>;
  onStart(issue: number): void;
  onTurnTo(issue: number): void;
  onRetry(): void;
}

function Ranking({ times, t }: { times: RankedTime[] | null; t: Translate<PaperKey> }): VNode {
  return (
    <section class="stack">
      <h3>{t("ranking")}</h3>
      {!times?.length ? <p>{t(times ? "nobody_yet" : "ranking_gone")}</p> : (
        <ol class="times">
          {times.map(({ name, seconds, isYou }, index) => (
            <li key={index} class={classes(isYou && "is-you")}>
              <b>{t.number(index + 1)}</b>
              <bdi>{name}</bdi>
              <span dir="ltr">{clockTime(seconds, t)}</span>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

function BackIssues({ cover, solved, t, onTurnTo }: Props & { cover: Cover }): VNode {
  const done = new Set(solved);
  return (
    <section class="stack">
      <h3>
        <label for="issue">{t("back_issues")}</label>
      </h3>
      <select
        id="issue"
        class="input"
        value={cover.issue}
        onChange={(event) => onTurnTo(Number(event.currentTarget.value))}
      >
        {range(cover.today).map((n) => cover.today - n).map((issue) => (
          <option key={issue} value={issue}>
            {t(issue === cover.today ? "todays" : "issue", { issue })}
            {done.has(issue) && " ✓"}
          </option>
        ))}
      </select>
    </section>
  );
}

export function FrontPage(props: Props): VNode {
  const { cover, result, open, hasFailed, t, onStart, onRetry } = props;
  const issue = cover?.issue ?? open;
  const isOpen = issue === open || (cover?.isRunning && !result);
  return (
    <article class="mind-card newsprint front-page" data-cover={cover?.issue}>
      <h2 class="masthead">{t("masthead")}</h2>
      <p class="dateline">
        <span>{cover ? t("issue", { issue: cover.issue }) : t("lost_saying")}</span>
        <span>{cover && dayInFull(cover.day, t)}</span>
      </p>
      <section class="stack lead-story">
        <h3>{t(result ? "saying_found" : "lost_saying")}</h3>
        {!result ? <HowToPlay t={t} /> : (
          <div role="alert" class="stack centre">
            <blockquote lang="ar" dir="rtl">{result.saying}</blockquote>
            <p class="row" data-result>
              <span>{t("your_time", { time: clockTime(result.seconds, t) })}</span>
              {result.place !== null && (
                <b class="chip">{t("your_place", { place: result.place })}</b>
              )}
            </p>
          </div>
        )}
        {hasFailed && <p class="correction" role="alert">{t(result ? "sent_later" : "failed")}</p>}
        {issue !== null && (
          <button
            type="button"
            class="button primary big"
            data-start
            onClick={() => onStart(issue)}
          >
            {t(isOpen ? "resume" : result ? "solve_again" : "start")}
          </button>
        )}
        {hasFailed && !cover && (
          <button type="button" class="button" onClick={onRetry}>{t("retry")}</button>
        )}
        {!cover && !hasFailed && <p class="centre">{t("loading")}</p>}
        {cover && <p class="small-print">{t(`standing_${cover.standing}`)}</p>}
        {cover?.standing === "guest" && <a class="button" href="/account">{t("sign_in")}</a>}
      </section>
      {cover && (
        <div class="stack side-column">
          <Ranking times={cover.ranking} t={t} />
          <BackIssues {...props} cover={cover} />
        </div>
      )}
    </article>
  );
}
