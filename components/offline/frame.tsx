import { asset } from "fresh/runtime";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { SyncLine } from "@/components/sync/sync_line.tsx";
import { Art, Icon } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import type { OfflineKey } from "@/content/i18n/offline.ts";
import { OFFLINE_HOME } from "@/lib/app_cache/protocol.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import type { SyncStatus } from "@/lib/sync/queue.ts";

export interface Framed {
  o: Translate<OfflineKey>;
  status: SyncStatus;
}

/** Stands around an offline game while no question is on the screen. */
export function Frame(
  { o, status, isNarrow, children }: Framed & { isNarrow?: boolean; children: ComponentChildren },
): VNode {
  return (
    <div class="page">
      <header class="row">
        <a class="brand" href="/">
          <img src={asset("/logo.svg")} alt={o("home")} width={38} height={38} />
        </a>
        <a class="button" href={OFFLINE_HOME}>
          <Icon name="download" />
          {o("downloads")}
        </a>
      </header>
      <main class={classes("stack", isNarrow && "narrow")}>
        {children}
        <noscript>
          <p class="problem">{o("needs_script")}</p>
        </noscript>
      </main>
      <footer class="row centre">
        <SyncLine status={status} t={o} />
      </footer>
    </div>
  );
}

export function NothingHere({ o, children }: Pick<Framed, "o"> & { children: string }): VNode {
  return (
    <div class="panel stack centre empty">
      <Art name="inbox-tray" />
      <p>{children}</p>
      <a class="button primary" href={OFFLINE_HOME}>{o("downloads")}</a>
    </div>
  );
}

/** Makes the page a game's screen, which fills a TV, for as long as its component is shown. */
export function useStage(): void {
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add("stage");
    return () => classList.remove("stage");
  }, []);
}
