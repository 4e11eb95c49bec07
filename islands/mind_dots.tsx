import type { VNode } from "preact";
import { GameFrame, type MindProps } from "@/components/mind/frame.tsx";
import { Dots } from "@/components/mind/dots/game.tsx";
import type { DotsKey } from "@/content/i18n/mind_dots.ts";
import { translatorFrom } from "@/lib/i18n/translate.ts";

export default function MindDots(props: MindProps<DotsKey>): VNode {
  return (
    <GameFrame {...props}>
      <Dots t={translatorFrom(props.words)} jump={props.jump} />
    </GameFrame>
  );
}
