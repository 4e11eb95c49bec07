import type { VNode } from "preact";
import { DUEL_LOOK } from "@/components/duels/parts.tsx";
import { Coins, type DuelPlayView, HelpShop, Race, tagOf } from "@/components/duels/question.tsx";
import type { DuelPlayKey } from "@/content/i18n/duel_play.ts";
import { translatorFrom, type Words } from "@/lib/i18n/translate.ts";
import SoloPlay, { type Props as ScreenProps } from "./solo_play.tsx";

type Props = Omit<ScreenProps<DuelPlayView>, "parts" | "look"> & { words: Words<DuelPlayKey> };

/** A question of a duel, and then its answer. */
export default function DuelPlay(props: Props): VNode {
  const t = translatorFrom<DuelPlayKey>(props.words);
  return (
    <SoloPlay
      {...props}
      look={DUEL_LOOK}
      parts={{
        purse: (view) => <Coins view={view} t={t} />,
        gauges: (view, clock) => <Race view={view} t={t}>{clock}</Race>,
        helps: (view) => <HelpShop view={view} t={t} />,
        tag: (view, option) => tagOf({ view, t }, option),
      }}
    />
  );
}
