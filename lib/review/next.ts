import type { BankServices } from "@/lib/bank/bank.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { claim, liveClaims } from "./claims.ts";
import { inLanguage, type Item } from "./queue.ts";

/**
 * Claims the first item that a reviewer may decide, and gives its id. With `after` it starts behind
 * that item and wraps round, so what was skipped does not come straight back.
 */
export async function claimNext(
  services: BankServices,
  reviewer: string,
  queue: Item[],
  { lang, after }: { lang?: Lang; after?: string },
): Promise<string | null> {
  const items = inLanguage(queue, lang);
  const place = items.findIndex(({ id }) => id === after);
  const claims = await liveClaims(services);
  for (const { id, sent } of items.slice(place + 1).concat(items.slice(0, Math.max(0, place)))) {
    const isOpen = sent?.author !== reviewer && (claims.get(id)?.by ?? reviewer) === reviewer;
    if (isOpen && await claim(services, reviewer, id)) return id;
  }
  return null;
}
