import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PaperKey } from "@/content/i18n/mind_paper.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import type { Sitting } from "@/lib/mind/paper/client.ts";
import { isRight, leftoverWords, secondsTaken, type Sheet } from "@/lib/mind/paper/rules.ts";
import { ResultCard } from "../cards.tsx";
import { clockTime } from "../clock_time.ts";
import { cue } from "../sound.ts";
import { PaperSheet } from "./sheet.tsx";

const LIST = "/admin/games/levels?game=paper";

/** Any issue, for the staff. It is judged on the device, and neither ranked nor saved. */
export function PaperTrial({ sheet, t }: { sheet: Sheet; t: Translate<PaperKey> }): VNode {
  const [sitting, setSitting] = useState<Sitting>(() => ({
    sheet,
    standing: "back_issue",
    startedAt: Date.now(),
    wrongGuesses: 0,
    found: [],
  }));
  const [seconds, setSeconds] = useState<number | null>(null);
  const { found, startedAt, wrongGuesses } = sitting;
  const finish = (): void => {
    cue("win");
    setSeconds(secondsTaken(Date.now() - startedAt, wrongGuesses));
  };
  const onFound = (word: number): void => {
    if (found.length + 1 === sheet.words.length) finish();
    else setSitting({ ...sitting, found: [...found, word] });
  };
  const onGuess = (guess: string): boolean => {
    const right = isRight(sheet, { guess });
    if (right) finish();
    else setSitting({ ...sitting, wrongGuesses: wrongGuesses + 1 });
    return right;
  };
  if (seconds === null) {
    const onLeave = (): void => location.assign(LIST);
    return <PaperSheet {...{ sitting, t, onFound, onGuess, onLeave }} />;
  }
  return (
    <ResultCard mood="done" title={leftoverWords(sheet).join(" ")} figure={clockTime(seconds, t)}>
      <a class="button primary big" href={LIST}>{t("back")}</a>
    </ResultCard>
  );
}
