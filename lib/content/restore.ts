import type { BankServices } from "@/lib/bank/bank.ts";
import type { Content } from "@/lib/bank/question.ts";
import { readUpload, uploadsOf } from "@/lib/bank/uploads/uploads.ts";
import { withoutPicture } from "./steps.ts";
import { findVersion } from "./versions.ts";

/** An earlier version's content. If its picture is no longer stored, it waits for another. */
export async function contentAt(
  { kv }: BankServices,
  id: string,
  revision: number,
): Promise<Content | null> {
  let content = (await findVersion(kv, id, revision))?.content;
  if (!content) return null;
  for (const src of uploadsOf(content)) {
    if (!await readUpload(kv, src)) content = withoutPicture(content, src);
  }
  return content;
}
