import type { VNode } from "preact";
import { GameFrame, type MindProps } from "@/components/mind/frame.tsx";
import { Squares } from "@/components/mind/squares/game.tsx";
import type { SquaresKey } from "@/content/i18n/mind_squares.ts";
import { translatorFrom } from "@/lib/i18n/translate.ts";

export default function MindSquares(props: MindProps<SquaresKey>): VNode {
  return (
    <GameFrame {...props}>
      <Squares t={translatorFrom(props.words)} />
    </GameFrame>
  );
}
