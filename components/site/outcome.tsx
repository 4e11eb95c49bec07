import type { VNode } from "preact";
import { Notice, Problem } from "@/components/ui/form.tsx";
import type { OwnerKey } from "@/content/i18n/owner.ts";
import type { Translate } from "@/lib/i18n/translate.ts";

export type T = Translate<OwnerKey>;

/** Why a form came back or, after its redirect, that it was saved. */
export function Outcome({ t, url, problem }: { t: T; url: URL; problem?: string }): VNode | null {
  if (problem) return <Problem message={problem} />;
  return url.searchParams.has("done") ? <Notice>{t("saved")}</Notice> : null;
}
