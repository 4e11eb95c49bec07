// Makes a running server hold all that its bank can come to hold.
import { searchBank } from "@/lib/bank/search/search.ts";
import { similarTo } from "@/lib/bank/similar/similar.ts";
import { mapBreathing } from "@/lib/platform/breathe.ts";
import { sum } from "@/lib/platform/list.ts";
import { services } from "@/main.ts";

export async function readAll(): Promise<{ questions: number }> {
  const sizes = await mapBreathing(await services.bank.shelves(), (one) => one.questions.length);
  return { questions: sum(sizes) };
}

/** Builds the Arabic indexes, as an editor's first search and first check do. */
export async function indexAll(): Promise<object> {
  const asked = { text: "ما عاصمة مصر", lang: "ar" } as const;
  await searchBank(services.bank, { ...asked, offset: 0, limit: 1 });
  await similarTo(services, asked);
  return {};
}
