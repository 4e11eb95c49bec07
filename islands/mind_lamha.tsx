import type { VNode } from "preact";
import { GameFrame, type MindProps } from "@/components/mind/frame.tsx";
import { Lamha } from "@/components/mind/lamha/game.tsx";
import type { LamhaKey } from "@/content/i18n/mind_lamha.ts";
import { translatorFrom } from "@/lib/i18n/translate.ts";

export default function MindLamha(props: MindProps<LamhaKey>): VNode {
  return (
    <GameFrame {...props}>
      <Lamha t={translatorFrom(props.words)} />
    </GameFrame>
  );
}
