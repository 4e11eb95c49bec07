import type { VNode } from "preact";
import type { SyncKey } from "@/content/i18n/sync.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import type { SyncStatus } from "@/lib/sync/queue.ts";

/** Says in a line whether the player's progress is safe. Its styles are in `styles/sync.css`. */
export function SyncLine({ status, t }: { status: SyncStatus; t: Translate<SyncKey> }): VNode {
  return (
    <p class="sync" role="status" data-sync={status.state}>
      {status.reason ?? t(`sync_${status.state}`)}
    </p>
  );
}
