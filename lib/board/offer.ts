import type { Shelf } from "@/lib/bank/shelf.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { isStreamed } from "@/lib/listening/streams.ts";
import type { OutsideServices } from "@/lib/outside/outside.ts";

/** Gives a test that fails only for a streamed category whose service is out of reach. */
export async function audibleNow(
  { outside }: OutsideServices,
): Promise<(category: string) => boolean> {
  const reached = await outside.streams.reachable();
  return (category) => !isStreamed(category) || reached.includes(category);
}

/** The categories that the board's set-up page lists for one player. */
export async function boardCategories(
  services: OutsideServices,
  lang: Lang,
  playerId?: string,
): Promise<Shelf[]> {
  const { bank, outside } = services;
  const written = await bank.offered(lang, playerId);
  const translatable = outside.translator ? await bank.offered("ar") : [];
  const canBeHeard = await audibleNow(services);
  const byId = new Map([...written, ...translatable].map((shelf) => [shelf.category.id, shelf]));
  return [...byId.values()].filter(({ category }) => canBeHeard(category.id));
}
