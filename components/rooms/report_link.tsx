import type { VNode } from "preact";
import { Icon } from "@/components/ui/art.tsx";
import { useRoom } from "./screen.ts";

/** Opens beside the game, which goes on meanwhile. */
export function ReportLink({ isSmall }: { isSmall?: boolean }): VNode | null {
  const { view, r } = useRoom();
  if (!view.you) return null;
  return (
    <a
      class={isSmall ? "button round" : "button"}
      href={`/r/${view.code}/report`}
      target="_blank"
      title={r("report")}
    >
      <Icon name="flag" />
      <span class={isSmall ? "unseen" : undefined}>{r("report")}</span>
    </a>
  );
}
