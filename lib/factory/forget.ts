import { dropAuthor } from "@/lib/bank/publish.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { keys } from "./store.ts";
import { dequeue, type Submission } from "./submission.ts";

/** Withdraws what a player has waiting, and leaves what was approved in play with no author. */
export async function forgetAuthor(kv: Deno.Kv, player: string): Promise<void> {
  for await (const { key } of kv.list({ prefix: keys.submissionsOf(player) })) {
    await retrying(async () => {
      const entry = await kv.get<Submission>(key);
      if (!entry.value) return true;
      const { id, state, draft } = entry.value;
      // The check keeps a reviewer from approving and paying in between.
      const commit = kv.atomic().check(entry).delete(key);
      if (state === "waiting") dequeue(commit, entry.value);
      if (state === "approved") await dropAuthor(kv, commit, draft.category, id);
      return (await commit.commit()).ok || CONFLICT;
    });
  }
}
