import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { TRACKS } from "@/lib/players/look.ts";
import { chooseEffects, chooseMusic, cue, unlockSound } from "@/lib/sound/sound.ts";

/** Lets its form's choices be seen and heard as they are made. */
export default function SettingsPreview(): VNode {
  const anchor = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const form = anchor.current?.closest("form");
    form?.addEventListener("change", async ({ target }) => {
      const { name, value } = target as HTMLInputElement;
      if (name === "theme") document.documentElement.dataset.theme = value;
      if (!["sound", "playful", "music", "track"].includes(name)) return;
      const chosen = new FormData(form);
      await unlockSound();
      chooseEffects({
        sound: chosen.get("sound") === "true",
        playful: chosen.get("playful") === "true",
      });
      const playsMusic = name === "track" || (name === "music" && value === "true");
      chooseMusic(TRACKS.find((track) => playsMusic && track === chosen.get("track")) ?? null);
      if (name === "sound" || name === "playful") cue("right");
    });
  }, []);
  return <span ref={anchor} hidden />;
}
