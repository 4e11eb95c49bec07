// The questions that wait for a picture, the pictures that are stored, and giving one.
import type { BankServices } from "@/lib/bank/bank.ts";
import type { Content, Picture, Question } from "@/lib/bank/question.ts";
import { uploadIdOf } from "@/lib/bank/uploads/path.ts";
import { deleteUploads, keepUpload } from "@/lib/bank/uploads/uploads.ts";
import { findQuestion, type Order, type Staffer } from "@/lib/content/change.ts";
import { workingContent } from "@/lib/content/content.ts";
import { furthestFor, saveContent } from "@/lib/content/save.ts";
import { everyQuestion } from "@/lib/content/whole_bank.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";

export type Target = Omit<Order, "step" | "join">;

export interface PictureUse {
  question: Question;
  picture: Picture;
}

export interface Library {
  wanting: Question[];
  stored: PictureUse[];
}

export function wantsPicture(question: Question): boolean {
  const { needsPicture, media } = question.change?.content ?? question;
  return question.review !== "withdrawn" && Boolean(needsPicture) && !media?.picture;
}

/** The uploads that a question shows, or will once its change is approved. */
export function storedPicturesOf(question: Question): Picture[] {
  const pictures = [question.media, question.change?.content.media]
    .flatMap((media) => [media?.picture, media?.answerPicture, media?.shape])
    .filter((picture) => picture !== undefined).filter(({ src }) => uploadIdOf(src));
  return [...new Map(pictures.map((picture) => [picture.src, picture])).values()];
}

export async function pictureLibrary({ bank }: BankServices): Promise<Library> {
  const questions = await everyQuestion(bank);
  const stored = questions.filter(({ media, change }) => media ?? change)
    .flatMap((question) => storedPicturesOf(question).map((picture) => ({ question, picture })))
    .sort((a, b) => (b.question.changedAt ?? 0) - (a.question.changedAt ?? 0));
  return { wanting: questions.filter(wantsPicture), stored };
}

/** A change like any other. One that needs a picture and has it "removed" waits for another. */
export async function setPicture(
  services: BankServices,
  staffer: Staffer,
  target: Omit<Order, "step">,
  picture: Picture | "removed" | "needless",
): Promise<Question | Refusal> {
  const found = await findQuestion(services, target);
  if (!found) return refuse("not_found");
  const { needsPicture, media: { picture: _, ...others } = {}, ...rest } = workingContent(
    found.question,
  );
  const content: Content = {
    ...rest,
    ...picture !== "needless" && { needsPicture },
    media: typeof picture === "string" ? others : { ...others, picture },
  };
  const to = furthestFor(staffer, found.question);
  return await saveContent(services, staffer, { ...target, content, to });
}

/** `join` is told where the picture is stored. A refused picture is not kept. */
export async function givePicture(
  services: BankServices,
  staffer: Staffer,
  target: Target,
  { bytes, credit }: { bytes: Uint8Array; credit?: Picture["credit"] },
  join?: (commit: Deno.AtomicOperation, src: string) => void,
): Promise<Question | Refusal> {
  const src = await keepUpload(services.kv, bytes);
  if (src instanceof Refusal) return src;
  const order = { ...target, join: (commit: Deno.AtomicOperation) => join?.(commit, src) };
  const saved = await setPicture(services, staffer, order, { src, ...credit && { credit } });
  if (saved instanceof Refusal) await deleteUploads(services.kv, [src]);
  return saved;
}
