import type { VNode } from "preact";
import { Notice } from "@/components/ui/form.tsx";
import type { Translate } from "@/lib/i18n/translate.ts";

/** Says what a post did: `?done=x` shows the catalog's `done_x`. */
export function Done<Key extends string>(
  { url, t }: { url: URL; t: Translate<Key> },
): VNode | null {
  const key = `done_${url.searchParams.get("done")}`;
  return t.has(key) ? <Notice>{t(key as Key)}</Notice> : null;
}
