import type { VNode } from "preact";
import { GameFrame, type MindProps } from "@/components/mind/frame.tsx";
import { Search } from "@/components/mind/search/game.tsx";
import type { SearchKey } from "@/content/i18n/mind_search.ts";
import { translatorFrom } from "@/lib/i18n/translate.ts";

export default function MindSearch(props: MindProps<SearchKey>): VNode {
  return (
    <GameFrame {...props}>
      <Search t={translatorFrom(props.words)} jump={props.jump} />
    </GameFrame>
  );
}
