import type { VNode } from "preact";
import { Steps } from "@/components/ui/steps.tsx";
import type { Translate } from "@/lib/i18n/translate.ts";
import type { GameKey } from "./screen.ts";

const STEPS = ["how_1", "how_2", "how_3"] as const;

export function HowToPlay({ t }: { t: Translate<GameKey> }): VNode {
  return <Steps steps={STEPS} t={t} />;
}
