import type { Media, QuestionLine } from "@/lib/bank/question.ts";
import { keys } from "@/lib/bank/store.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { deleteUnder, readChunks, setChunks } from "@/lib/platform/kv.ts";
import { newSecret } from "@/lib/platform/secret.ts";
import { uploadIdOf, uploadPath } from "./path.ts";
import { resizePicture } from "./resize.ts";

const SLOTS = ["picture", "answerPicture", "shape"] as const;
/** How long a picture waits in a form that has not been saved. */
const STAGED_MS = DAY;

async function store(kv: Deno.Kv, bytes: Uint8Array, expireIn?: number): Promise<string> {
  const id = newSecret();
  await setChunks(kv.atomic(), keys.upload(id), bytes, expireIn).commit();
  return uploadPath(id);
}

/** Resizes a picture and keeps it, under a new path or in the place of the one at `path`. */
export async function keepUpload(
  kv: Deno.Kv,
  bytes: Uint8Array,
  path = uploadPath(newSecret()),
): Promise<string | Refusal> {
  const resized = await resizePicture(bytes);
  if (resized instanceof Refusal) return resized;
  const [commit, prefix] = [kv.atomic(), keys.upload(uploadIdOf(path) ?? "")];
  for await (const { key } of kv.list({ prefix })) commit.delete(key);
  await setChunks(commit, prefix, resized).commit();
  return path;
}

/** Resizes a picture and keeps it for a day, so that a refused form does not lose it. */
export async function stageUpload(kv: Deno.Kv, bytes: Uint8Array): Promise<string | Refusal> {
  const resized = await resizePicture(bytes);
  return resized instanceof Refusal ? resized : await store(kv, resized, STAGED_MS);
}

export async function readUpload(
  kv: Deno.Kv,
  path: string,
): Promise<Uint8Array<ArrayBuffer> | null> {
  const id = uploadIdOf(path);
  return id ? await readChunks(kv, keys.upload(id)) : null;
}

export async function deleteUploads(kv: Deno.Kv, paths: string[]): Promise<void> {
  for (const id of paths.flatMap((path) => uploadIdOf(path) ?? [])) {
    await deleteUnder(kv, { prefix: keys.upload(id) });
  }
}

/** The paths of the uploaded pictures that a question shows. */
export function uploadsOf(line: { media?: Media } | null): string[] {
  return SLOTS.flatMap((slot) => line?.media?.[slot]?.src ?? []).filter((src) => uploadIdOf(src));
}

/**
 * Gives a question lasting copies of the uploads that it names, other than those that it `owns`
 * already. No two questions share one, so deleting a question breaks no other. A question whose
 * picture is gone waits for a new one.
 */
export async function withOwnUploads(
  kv: Deno.Kv,
  line: QuestionLine,
  owns: string[] = [],
): Promise<QuestionLine> {
  if (uploadsOf(line).length === 0) return line;
  const media = { ...line.media };
  for (const slot of SLOTS) {
    const picture = media[slot];
    if (!picture || !uploadIdOf(picture.src) || owns.includes(picture.src)) continue;
    const bytes = await readUpload(kv, picture.src);
    if (bytes) media[slot] = { ...picture, src: await store(kv, bytes) };
    else delete media[slot];
  }
  return { ...line, media, ...line.media?.picture && !media.picture && { needsPicture: true } };
}
