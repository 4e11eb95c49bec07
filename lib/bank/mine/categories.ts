import { randomBytes } from "node:crypto";
import type { Category } from "@/lib/bank/category.ts";
import { MAX_CATEGORY_NAME } from "@/lib/bank/import/limits.ts";
import { keys } from "@/lib/bank/store.ts";
import {
  batchesOf,
  categoryKey,
  findStored,
  questionKey,
  type StoredCategory,
  storedQuestions,
} from "@/lib/bank/stored.ts";
import { deleteUploads, uploadsOf } from "@/lib/bank/uploads/uploads.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { hash32 } from "@/lib/text/hash.ts";
import { shortText } from "@/lib/text/name.ts";
import { MAX_OWN_CATEGORIES } from "./limits.ts";

/** The pictures that a host's category can wear, each with its colour. */
export const LOOKS = {
  "party-popper": 330,
  "house-with-garden": 140,
  "graduation-cap": 170,
  "soccer-ball": 110,
  "clapper-board": 275,
  "camera-with-flash": 195,
  "hot-beverage": 25,
  "glowing-star": 45,
} as const;
export type Look = keyof typeof LOOKS;
export const LOOK_NAMES = Object.keys(LOOKS) as Look[];

/** A category, and the player who asks to change it. */
export interface Claim {
  playerId: string;
  categoryId: string;
}

export interface Face {
  name: string;
  look?: Look;
}

/** Unguessable: whoever has it, as a round link does, can play the category but not change it. */
export function newOwnId(): string {
  return `my-${randomBytes(16).toString("hex")}`;
}

function categoryOf(id: string, { name: typed, look }: Face): Category | Refusal {
  const name = shortText(typed, MAX_CATEGORY_NAME);
  if (name === null) return refuse("bad_category_name", { max: MAX_CATEGORY_NAME });
  const art = look ?? LOOK_NAMES[hash32(id) % LOOK_NAMES.length] ?? "party-popper";
  const filing = { group: "mine", subject: "arts", origin: "host" } as const;
  return { id, name: [name, name, name], ...filing, art, hue: LOOKS[art] };
}

/** To anyone but its owner, a category is not there. */
export async function findOwn(
  kv: Deno.Kv,
  { playerId, categoryId }: Claim,
): Promise<Deno.KvEntry<StoredCategory> | Refusal> {
  const stored = await findStored(kv, categoryId);
  return stored?.value.owner === playerId ? stored : refuse("not_found");
}

export async function createCategory(
  kv: Deno.Kv,
  playerId: string,
  face: Face,
  id = newOwnId(),
): Promise<Category | Refusal> {
  const category = categoryOf(id, face);
  if (category instanceof Refusal) return category;
  return await retrying(async () => {
    const owned = await kv.get<string[]>(keys.categoriesOf(playerId));
    const ids = owned.value ?? [];
    if (ids.includes(id)) return category;
    if (ids.length >= MAX_OWN_CATEGORIES) {
      return refuse("too_many_categories", { max: MAX_OWN_CATEGORIES });
    }
    const stored: StoredCategory = { category, owner: playerId, questions: 0, pictures: 0 };
    const commit = kv.atomic().check(owned).set(owned.key, [id, ...ids]).set(
      categoryKey(id),
      stored,
    );
    return (await commit.commit()).ok ? category : CONFLICT;
  });
}

export function renameCategory(kv: Deno.Kv, claim: Claim, face: Face): Promise<Category | Refusal> {
  return retrying(async () => {
    const stored = await findOwn(kv, claim);
    if (stored instanceof Refusal) return stored;
    const worn = LOOK_NAMES.find((look) => look === stored.value.category.art);
    const category = categoryOf(claim.categoryId, { ...face, look: face.look ?? worn });
    if (category instanceof Refusal) return category;
    const commit = kv.atomic().check(stored).set(stored.key, { ...stored.value, category });
    return (await commit.commit()).ok ? category : CONFLICT;
  });
}

/** Removes a category with its questions and pictures. */
export async function deleteCategory(kv: Deno.Kv, claim: Claim): Promise<Refusal | null> {
  const { playerId, categoryId } = claim;
  const refusal = await retrying(async () => {
    const stored = await findOwn(kv, claim);
    if (stored instanceof Refusal) return stored;
    const owned = await kv.get<string[]>(keys.categoriesOf(playerId));
    const rest = (owned.value ?? []).filter((id) => id !== categoryId);
    const commit = kv.atomic().check(stored, owned).delete(stored.key).set(owned.key, rest);
    return (await commit.commit()).ok ? null : CONFLICT;
  });
  if (refusal) return refusal;
  // With the category gone nothing can add to it, so the rest needs no checks.
  for (const batch of batchesOf(await storedQuestions(kv, categoryId))) {
    await deleteUploads(kv, batch.flatMap(uploadsOf));
    const commit = kv.atomic();
    for (const { id } of batch) commit.delete(questionKey(categoryId, id));
    await commit.commit();
  }
  return null;
}
