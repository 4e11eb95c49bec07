import type { VNode } from "preact";
import { GameFrame, type MindProps } from "@/components/mind/frame.tsx";
import { Words } from "@/components/mind/words/game.tsx";
import type { WordsKey } from "@/content/i18n/mind_words.ts";
import { translatorFrom } from "@/lib/i18n/translate.ts";

export default function MindWords(props: MindProps<WordsKey>): VNode {
  return (
    <GameFrame {...props}>
      <Words t={translatorFrom(props.words)} jump={props.jump} />
    </GameFrame>
  );
}
