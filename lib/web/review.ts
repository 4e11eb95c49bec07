import { z } from "zod";
import { type Lang, LANGS } from "@/lib/i18n/lang.ts";

/** The language that a reviewer is working through. It travels in the address. */
export function langIn(url: URL): Lang | undefined {
  return z.enum(LANGS).safeParse(url.searchParams.get("in")).data;
}

/** The queue's address, or with `id` that of one item in it. */
export function reviewPath(lang: Lang | undefined, id?: string | null, done?: string): string {
  const query = new URLSearchParams({ ...lang && { in: lang }, ...done && { done } });
  const path = id ? `/admin/review/${encodeURIComponent(id)}` : "/admin/review";
  return query.size > 0 ? `${path}?${query}` : path;
}
