import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "@/lib/i18n/refusal.ts";
import { translatorFrom, type Words } from "@/lib/i18n/translate.ts";
import { SECOND } from "@/lib/platform/clock.ts";
import type { Framed } from "./frame.tsx";

const SHOWN_MS = 5 * SECOND;

/** `refusals` holds those that the page's rules can give. */
export function refusalText({ code, params }: Refusal, refusals: Words): string {
  const t = translatorFrom(refusals);
  return t(t.has(code) ? code : "bad_choice", params);
}

/** What a game's screen says for a moment: why a move was refused, or that nothing is being saved. */
export function useProblem(
  { o, status }: Framed,
  refusals: Words,
): [string | undefined, (refusal: Refusal) => void] {
  const [problem, setProblem] = useState<{ text: string } | null>(null);
  const cannotSave = status.state === "cannot_save";
  useEffect(() => setProblem(cannotSave ? { text: o("sync_cannot_save") } : null), [cannotSave]);
  useEffect(() => {
    const timer = setTimeout(() => setProblem(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [problem]);
  return [
    problem?.text,
    (refusal) => setProblem({ text: refusalText(refusal, refusals) }),
  ];
}
