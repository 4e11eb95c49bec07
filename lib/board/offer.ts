import type { BankServices } from "@/lib/bank/bank.ts";
import type { Shelf } from "@/lib/bank/shelf.ts";
import type { Lang } from "@/lib/i18n/lang.ts";

/** The categories that the board's set-up page lists for one player. */
export function boardCategories(
  services: BankServices,
  lang: Lang,
  _playerId?: string,
): Promise<Shelf[]> {
  return services.bank.offered(lang);
}
