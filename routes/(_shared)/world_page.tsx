import type { ComponentChildren, VNode } from "preact";
import type { Reading } from "@/components/kids/voice.tsx";
import { type T, World } from "@/components/kids/world.tsx";
import { KIDS_WORLDS } from "@/content/i18n/kids_worlds.ts";
import KidVoice from "@/islands/kid_voice.tsx";
import { translator } from "@/lib/i18n/translate.ts";
import { type Ctx, dress } from "@/lib/web/define.ts";
import type { Pupil } from "@/lib/web/kids.ts";

export function worldWords({ state }: Ctx): T {
  return translator(KIDS_WORLDS, state.reader);
}

export function readingFor({ state }: Ctx, { band, child }: Pupil): Reading {
  if (band === "juniors" || !child.settings.speech || !state.preferences.sound) return "never";
  return band === "babys" ? "at_once" : "on_request";
}

/** The read-aloud button of a plain page. A child who is not read to gets no script. */
export function voiceFor(ctx: Ctx, pupil: Pupil, text: string): VNode | null {
  const reading = readingFor(ctx, pupil);
  const label = worldWords(ctx)("listen");
  return reading === "never"
    ? null
    : <KidVoice text={text} lang={pupil.lang} reading={reading} label={label} />;
}

/** A page of a child's world. The browser's history is given the world's name, never the child's. */
export function worldPage(
  ctx: Ctx,
  { band }: Pupil,
  { title, corner, status }: { title: string; corner?: VNode; status?: number },
  content: ComponentChildren,
): Promise<Response> {
  const t = worldWords(ctx);
  dress(ctx, t(`world_${band}`), "worlds");
  return ctx.render(<World band={band} t={t} title={title} corner={corner}>{content}</World>, {
    status,
  });
}
