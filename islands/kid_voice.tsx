import type { VNode } from "preact";
import { useVoice, Voice, type VoiceProps } from "@/components/kids/voice.tsx";

/** Reads a plain page aloud, and tells the form that starts a lesson that this device can. */
export default function KidVoice(props: VoiceProps): VNode {
  const hasVoice = useVoice(props.lang);
  return (
    <span class="voice">
      <Voice {...props} />
      {hasVoice && <input type="hidden" form="start" name="voiced" value="yes" />}
    </span>
  );
}
