import { keys } from "@/lib/bank/store.ts";
import { storedQuestions } from "@/lib/bank/stored.ts";
import { uploadIdOf } from "@/lib/bank/uploads/path.ts";
import { uploadsOf } from "@/lib/bank/uploads/uploads.ts";

/** Where a player's own pictures, questions and categories are, each before what points at it. */
export async function ownContent(kv: Deno.Kv, player: string): Promise<Deno.KvKey[]> {
  const { value: ids } = await kv.get<string[]>(keys.categoriesOf(player));
  const found: Deno.KvKey[] = [];
  for (const id of ids ?? []) {
    const paths = (await storedQuestions(kv, id)).flatMap(uploadsOf);
    const uploads = paths.flatMap((path) => uploadIdOf(path) ?? []).map(keys.upload);
    found.push(...uploads, keys.questionsIn(id), keys.ownCategory(id));
  }
  return found;
}
