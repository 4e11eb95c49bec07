import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { reloadAt } from "@/components/ui/reload.ts";
import { SECOND } from "@/lib/platform/clock.ts";

const POLL_MS = 8 * SECOND;

interface Props {
  path: string;
  /** The duel's version when the page was drawn. */
  version: string;
  copied: string;
}

/** Loads a waiting duel's page again when it changes, and shares its invitation. */
export default function DuelWatch({ path, version, copied }: Props): VNode {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const poll = async (): Promise<void> => {
      if (document.hidden || document.querySelector("details[open]")) return;
      const latest = await fetch(`${path}/version`)
        .then((response) => response.ok ? response.text() : version, () => version);
      if (latest !== version) reloadAt(path);
    };
    const share = async ({ target }: MouseEvent): Promise<void> => {
      const field = document.querySelector<HTMLInputElement>("[data-invitation]");
      if (!field || !(target as Element).closest("[data-share]")) return;
      field.select();
      // Over plain HTTP, and in a frame, the old command is the only way to the clipboard.
      setCopied(document.execCommand("copy"));
      await navigator.share?.({ url: field.value }).catch(() => undefined);
    };
    const timer = setInterval(poll, POLL_MS);
    addEventListener("click", share);
    return () => {
      clearInterval(timer);
      removeEventListener("click", share);
    };
  }, []);
  return <div class="duel-toast" role="status">{isCopied && <p class="notice">{copied}</p>}</div>;
}
