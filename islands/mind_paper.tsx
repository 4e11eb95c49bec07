import type { VNode } from "preact";
import { GameFrame, type MindProps } from "@/components/mind/frame.tsx";
import { Paper } from "@/components/mind/paper/game.tsx";
import { PaperTrial } from "@/components/mind/paper/trial.tsx";
import type { PaperKey } from "@/content/i18n/mind_paper.ts";
import { translatorFrom } from "@/lib/i18n/translate.ts";
import type { Sheet } from "@/lib/mind/paper/rules.ts";

/** `trial` is the issue that a member of staff has asked to try. */
export default function MindPaper(props: MindProps<PaperKey> & { trial: Sheet | null }): VNode {
  const t = translatorFrom(props.words);
  return (
    <GameFrame {...props}>
      {props.trial ? <PaperTrial sheet={props.trial} t={t} /> : <Paper t={t} />}
    </GameFrame>
  );
}
