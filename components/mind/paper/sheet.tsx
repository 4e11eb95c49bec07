import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PaperKey } from "@/content/i18n/mind_paper.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import { keyOf } from "@/lib/mind/arabic/letters.ts";
import type { Sitting } from "@/lib/mind/paper/client.ts";
import { leftoverCells, LONGEST_GUESS, secondsTaken } from "@/lib/mind/paper/rules.ts";
import { every, SECOND, systemClock } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { clockTime } from "../clock_time.ts";
import { Hunt } from "../search/hunt.tsx";

interface Props {
  sitting: Sitting;
  /** The time that it took, once it is solved. */
  seconds?: number;
  t: Translate<PaperKey>;
  onFound(word: number): void;
  /** Says whether the guess was right. */
  onGuess(guess: string): boolean;
  onLeave(): void;
}

function Stopwatch({ sitting, seconds, t }: Props): VNode {
  const [, setNow] = useState(0);
  useEffect(() => every(systemClock, SECOND / 4, () => setNow(Date.now())), []);
  const shown = seconds ?? secondsTaken(Date.now() - sitting.startedAt, sitting.wrongGuesses);
  return <b role="timer" dir="ltr" aria-label={t("time")}>{clockTime(shown, t)}</b>;
}

function Guess({ sitting, seconds, t, onGuess }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [guess, setGuess] = useState("");
  const [problem, setProblem] = useState<{ key: "wrong" | "not_arabic"; guess: string }>();
  const submit = (event: Event): void => {
    event.preventDefault();
    // Neither a slip of the keyboard's language nor a second press costs time.
    if (!/[ء-ي]/.test(keyOf(guess))) return setProblem({ key: "not_arabic", guess });
    if (problem?.guess === guess) return;
    if (onGuess(guess)) dialog.current?.close();
    else setProblem({ key: "wrong", guess });
  };
  return (
    <>
      <button
        type="button"
        class="button primary"
        data-guess
        disabled={seconds !== undefined}
        onClick={() => dialog.current?.showModal()}
      >
        {t("guess")}
      </button>
      <dialog ref={dialog} class="mind-help newsprint" aria-label={t("guess")}>
        <form class="stack" onSubmit={submit}>
          <h2>{t("lost_saying")}</h2>
          <p
            class="blanks"
            dir="rtl"
            role="img"
            aria-label={t("lengths", { lengths: t.digits(sitting.sheet.lengths.join(" ")) })}
          >
            {sitting.sheet.lengths.map((length, word) => (
              <span key={word}>{range(length).map((n) => <i key={n} />)}</span>
            ))}
          </p>
          <label for="guess">{t("guess_label")}</label>
          <input
            id="guess"
            class="input"
            lang="ar"
            dir="rtl"
            autocomplete="off"
            maxLength={LONGEST_GUESS}
            value={guess}
            onInput={(event) => setGuess(event.currentTarget.value)}
          />
          {problem && <p key={problem.guess} class="correction" role="alert">{t(problem.key)}</p>}
          <div class="row guess-buttons">
            <button type="submit" class="button primary">{t("send")}</button>
            <button type="button" class="button" onClick={() => dialog.current?.close()}>
              {t("keep_looking")}
            </button>
          </div>
        </form>
      </dialog>
    </>
  );
}

/** The puzzle page of an issue. */
export function PaperSheet(props: Props): VNode {
  const { sitting: { sheet, found, standing }, seconds, t, onFound, onLeave } = props;
  const isSolved = seconds !== undefined;
  return (
    <div class="hunting newsprint" data-issue={sheet.issue} data-solved={isSolved || undefined}>
      <div class="hunt-head">
        <p class="dateline">
          <span>{t("issue", { issue: sheet.issue })}</span>
          <span>{t(standing === "ranked" ? "ranked" : "unranked")}</span>
          <Stopwatch {...props} />
        </p>
        <h2>{inLang(sheet.theme, t.lang)}</h2>
      </div>
      <Hunt
        puzzle={sheet}
        found={isSolved ? range(sheet.words.length) : found}
        ringed={isSolved ? leftoverCells(sheet) : []}
        t={t}
        onFound={onFound}
      />
      <div class="hunt-foot">
        <Guess {...props} />
        <button type="button" class="button" disabled={isSolved} onClick={onLeave}>
          {t("front_page")}
        </button>
      </div>
    </div>
  );
}
