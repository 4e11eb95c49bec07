import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PaperKey } from "@/content/i18n/mind_paper.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import {
  fetchCover,
  fetchSitting,
  FOUND_NAME,
  foundIn,
  type Sitting,
  SITTING_NAME,
  sittingIn,
} from "@/lib/mind/paper/client.ts";
import { PAPER, withIssue } from "@/lib/mind/paper/progress.ts";
import { ANSWER_KIND, type Judged } from "@/lib/mind/paper/protocol.ts";
import { type Answer, isRight, leftoverWords, secondsTaken } from "@/lib/mind/paper/rules.ts";
import { hidingPlaces } from "@/lib/mind/search/rules.ts";
import { HOUR, systemClock } from "@/lib/platform/clock.ts";
import { at } from "@/lib/platform/list.ts";
import { deviceQueue } from "@/lib/sync/device.ts";
import { cue } from "../sound.ts";
import { useFetched } from "../use_fetched.ts";
import { useProgress } from "../use_progress.ts";
import { FrontPage, type Result } from "./front_page.tsx";
import { PaperSheet } from "./sheet.tsx";

/** Time to read the saying off the grid. */
const ADMIRE_MS = 1800;
/** An older sitting waits behind the front page, so that a new day opens on its own paper. */
const REOPEN_MS = HOUR;

/** A solving as this device saw it. The server's word takes its place where there is one. */
interface Solved extends Result {
  issue: number;
  isReplay: boolean;
}

export function Paper({ t }: { t: Translate<PaperKey> }): VNode {
  const { progress, update } = useProgress(PAPER);
  const [asked, setAsked] = useState<number | null>(null);
  const { value: cover, failed, retry: refresh } = useFetched(asked, () => fetchCover(asked));
  const [sitting, setSitting] = useState<Sitting | null>(null);
  const [isReading, setReading] = useState(false);
  const [solved, setSolved] = useState<Solved | null>(null);
  const [startFailed, setStartFailed] = useState(false);

  useEffect(() => {
    const queue = deviceQueue();
    queue.kept(SITTING_NAME).then(sittingIn).then((kept) => {
      setSitting(kept);
      setReading(kept !== null && Date.now() - kept.startedAt < REOPEN_MS);
    });
    return queue.onSettled(({ kind }, { result }) => {
      const saying = kind === ANSWER_KIND && (result as Judged | undefined)?.saying;
      if (!saying) return;
      setSolved((before) => before && { ...before, saying });
      refresh();
    });
  }, []);
  useEffect(() => {
    if (!solved) return;
    return systemClock.after(ADMIRE_MS, () => setSitting(null));
  }, [solved !== null]);

  const keep = (next: Sitting | null): void => {
    if (next) setSitting(next);
    deviceQueue().keep(SITTING_NAME, () => next);
  };
  const start = async (issue: number): Promise<void> => {
    const next = sitting?.sheet.issue === issue
      ? sitting
      : await fetchSitting(issue, foundIn(await deviceQueue().kept(FOUND_NAME), issue));
    setStartFailed(next === null);
    if (!next) return;
    setSolved(null);
    keep(next);
    setReading(true);
    cue("open");
  };

  if (sitting && isReading) {
    const { sheet, sheet: { issue }, found, startedAt, wrongGuesses } = sitting;
    const keepFound = (words: number[]): void => {
      if (sitting.standing === "back_issue") return;
      deviceQueue().keep(FOUND_NAME, () => ({ issue, found: words }));
    };
    const submit = (answer: Answer): boolean => {
      deviceQueue().enqueue(ANSWER_KIND, { issue, answer });
      const right = isRight(sheet, answer);
      cue(right ? "win" : "wrong");
      keep(right ? null : { ...sitting, wrongGuesses: wrongGuesses + 1 });
      if (!right) return false;
      keepFound([]);
      const seconds = secondsTaken(Date.now() - startedAt, wrongGuesses);
      const saying = leftoverWords(sheet).join(" ");
      setSolved({ issue, seconds, saying, place: null, isReplay: sitting.standing === "replay" });
      setAsked(issue);
      refresh();
      update((before) => withIssue(before, issue, seconds, Date.now()));
      return true;
    };
    const onFound = (word: number): void => {
      if (found.length + 1 < sheet.words.length) {
        keepFound([...found, word]);
        return keep({ ...sitting, found: [...found, word] });
      }
      submit({
        lines: hidingPlaces(sheet).map((cells) => [at(cells, 0), at(cells, cells.length - 1)]),
      });
    };
    const onLeave = (): void => {
      setReading(false);
      refresh();
    };
    const shown = { sitting, t, onFound, onLeave, seconds: solved?.seconds };
    return <PaperSheet {...shown} onGuess={(guess) => submit({ guess })} />;
  }
  const own = solved && (!cover || cover.issue === solved.issue) ? solved : null;
  return (
    <FrontPage
      cover={cover}
      result={own?.isReplay ? own : cover?.result ?? own}
      open={sitting?.sheet.issue ?? null}
      solved={progress.issues}
      hasFailed={failed || startFailed}
      t={t}
      onStart={start}
      onTurnTo={setAsked}
      onRetry={refresh}
    />
  );
}
