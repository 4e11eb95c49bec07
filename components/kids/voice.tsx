import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "@/components/ui/art.tsx";
import { say, watchVoice } from "@/lib/sound/speech.ts";

/** Babys are read to at once, and Kids when they ask. */
export type Reading = "at_once" | "on_request" | "never";

export interface VoiceProps {
  text: string;
  lang: string;
  reading: Reading;
  label: string;
  /** A change of it has the same text read again. */
  moment?: string;
}

export function useVoice(lang: string): boolean {
  const [hasVoice, setHasVoice] = useState(false);
  useEffect(() => watchVoice(lang, setHasVoice), [lang]);
  return hasVoice;
}

/** The read-aloud button. It is there only where it would work. */
export function Voice({ text, lang, reading, label, moment }: VoiceProps): VNode | null {
  const canRead = useVoice(lang) && reading !== "never";
  useEffect(() => {
    if (canRead && reading === "at_once") say(text, lang);
  }, [canRead, text, moment]);
  if (!canRead) return null;
  return (
    <button
      type="button"
      class="knob listen"
      aria-label={label}
      onClick={() => say(text, lang)}
    >
      <Icon name="volume-high" />
    </button>
  );
}
