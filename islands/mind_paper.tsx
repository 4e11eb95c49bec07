import type { VNode } from "preact";
import { GameFrame, type MindProps } from "@/components/mind/frame.tsx";
import { Paper } from "@/components/mind/paper/game.tsx";
import type { PaperKey } from "@/content/i18n/mind_paper.ts";
import { translatorFrom } from "@/lib/i18n/translate.ts";

export default function MindPaper(props: MindProps<PaperKey>): VNode {
  return (
    <GameFrame {...props}>
      <Paper t={translatorFrom(props.words)} />
    </GameFrame>
  );
}
