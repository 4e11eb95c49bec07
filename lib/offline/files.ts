import type { Media } from "@/lib/bank/question.ts";

const SLOTS = ["picture", "shape", "answerPicture", "audio"] as const;

/** The addresses of a question's pictures and sound. */
export function filesOf(media: Media): string[] {
  return SLOTS.flatMap((slot) => media[slot]?.src ?? []);
}

/** A copy that points at other addresses. */
export function relinked(media: Media, addressOf: (src: string) => string): Media {
  const changed = SLOTS.flatMap((slot) => {
    const file = media[slot];
    return file ? [[slot, { ...file, src: addressOf(file.src) }]] : [];
  });
  return { ...media, ...Object.fromEntries(changed) };
}
