// TMDB lets a picture be kept for six months. Each is fetched anew before that, or else deleted.
import type { BankServices } from "@/lib/bank/bank.ts";
import type { Question } from "@/lib/bank/question.ts";
import { deleteUploads, keepUpload } from "@/lib/bank/uploads/uploads.ts";
import { changeQuestion, findQuestion, type Staffer } from "@/lib/content/change.ts";
import type { Ref } from "@/lib/content/content.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { givePicture, storedPicturesOf, type Target } from "./pictures.ts";
import { keys } from "./store.ts";
import type { Tmdb } from "./tmdb.ts";

export const RENEW_AFTER_MS = 150 * DAY;
export const KEPT_MS = 179 * DAY;

const SERVER: Staffer = { id: null, edits: true, reviews: false, marks: false };

export interface MediaServices extends BankServices {
  tmdb: Tmdb | null;
}

interface TmdbCopy extends Ref {
  still: string;
  fetchedAt: number;
}

export async function giveStill(
  services: MediaServices,
  staffer: Staffer,
  target: Target,
  { title, still }: { title: string; still: string },
): Promise<Question | Refusal> {
  const bytes = await services.tmdb?.file(still, "w1280");
  if (!(bytes instanceof Uint8Array)) return refuse("tmdb_unavailable");
  const credit = { text: "TMDB", href: `https://www.themoviedb.org/${title}` };
  const { category, id } = target;
  const copy: TmdbCopy = { category, id, still, fetchedAt: services.clock.now() };
  return await givePicture(services, staffer, target, { bytes, credit }, (commit, src) => {
    commit.set([...keys.tmdbCopies(), src], copy);
  });
}

async function renew({ kv, tmdb }: MediaServices, src: string, still: string): Promise<boolean> {
  const bytes = await tmdb?.file(still, "w1280");
  return bytes instanceof Uint8Array && !(await keepUpload(kv, bytes, src) instanceof Refusal);
}

/** A daily job. A question whose copy could not be renewed in time waits for a picture again. */
export async function renewTmdbCopies(services: MediaServices): Promise<void> {
  const { kv, clock } = services;
  for await (const { key, value: copy } of kv.list<TmdbCopy>({ prefix: keys.tmdbCopies() })) {
    const [src, age] = [String(key.at(-1)), clock.now() - copy.fetchedAt];
    if (age < RENEW_AFTER_MS) continue;
    const question = (await findQuestion(services, copy))?.question;
    if (question && storedPicturesOf(question).some((picture) => picture.src === src)) {
      if (await renew(services, src, copy.still)) {
        await kv.set(key, { ...copy, fetchedAt: clock.now() });
        continue;
      }
      if (age < KEPT_MS) continue;
      const step = { type: "lose_picture", src } as const;
      const order = { ...copy, revision: question.revision ?? 0, step };
      if (await changeQuestion(services, SERVER, order) instanceof Refusal) continue;
    }
    await deleteUploads(kv, [src]);
    await kv.delete(key);
  }
}
