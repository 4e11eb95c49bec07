import type { Media, QuestionLine } from "@/lib/bank/question.ts";
import { wordingsOf } from "@/lib/bank/wordings.ts";
import { fold } from "@/lib/text/fold.ts";
import type { Entry } from "./row.ts";

/**
 * Equal for two entries with one text, answer, picture and clip, and the same wrong options in any
 * order. The ids of imported questions come from it, so it must not change.
 */
export function exactIdentityOf(
  { text, answer, wrong }: Pick<Entry, "text" | "answer" | "wrong">,
  { picture, audio, video, youtube }: Media = {},
): string {
  const clip = audio ?? video;
  const shown = [picture?.src, picture?.pin, clip?.src, youtube?.id, (clip ?? youtube)?.t0];
  return [fold(text), answer, ...wrong.toSorted(), ...shown].join("\n");
}

/** The identities of a category's questions, in each of their languages. */
export function exactIdentitiesIn(lines: QuestionLine[]): Set<string> {
  return new Set(
    lines.flatMap((line) =>
      Object.values(wordingsOf(line)).map((wording) => exactIdentityOf(wording, line.media))
    ),
  );
}
