import type { ComponentChildren, VNode } from "preact";
import { Art, Icon } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import type { OfflineKey } from "@/content/i18n/offline.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import type { Downloads, Job } from "./use_downloads.ts";

export interface ShelfProps {
  downloads: Downloads;
  t: Translate<OfflineKey>;
}

export function sizeText(bytes: number, t: ShelfProps["t"]): string {
  return bytes < 1e6
    ? t("kilobytes", { count: Math.ceil(bytes / 1e3) })
    : t("megabytes", { count: Math.round(bytes / 1e5) / 10 });
}

interface RowProps extends ShelfProps {
  name: string;
  job: Job;
  /** Set once it is on the device. */
  held?: { bytes: number; remove(): void };
}

/** One thing that can be downloaded or removed. */
export function DownloadRow({ name, job, held, downloads, t }: RowProps): VNode {
  const { canDownload, get } = downloads;
  return (
    <li class={classes("download", held && "is-held")} data-download={Object.values(job)[0]}>
      {held && <Icon name="check" />}
      <p class="grow">
        <bdi>{name}</bdi> {held && <small class="muted">{sizeText(held.bytes, t)}</small>}
      </p>
      {(!held || "category" in job) && (
        <button
          type="button"
          class="button round"
          value="get"
          aria-label={t(held ? "renew" : "download", { name })}
          title={t(held ? "renew" : "download", { name })}
          disabled={!canDownload}
          onClick={() => get([job])}
        >
          <Icon name={held ? "rotate-left" : "download"} />
        </button>
      )}
      {held && (
        <button
          type="button"
          class="button round"
          value="remove"
          aria-label={t("remove", { name })}
          onClick={held.remove}
        >
          <Icon name="trash-can" />
        </button>
      )}
    </li>
  );
}

interface ShelfFrameProps extends Pick<ShelfProps, "downloads"> {
  art: string;
  title: string;
  terms: string;
  /** One tap for all of these. */
  bulk: { label: string; jobs: Job[] };
  children: ComponentChildren;
}

export function ShelfFrame(
  { art, title, terms, bulk, downloads, children }: ShelfFrameProps,
): VNode {
  return (
    <section class="panel stack" data-shelf={art}>
      <h2>
        <Art name={art} /> {title}
      </h2>
      <p class="muted">{terms}</p>
      {bulk.jobs.length > 0 && (
        <button
          type="button"
          class="button primary"
          disabled={!downloads.canDownload}
          onClick={() => downloads.get(bulk.jobs)}
        >
          <Icon name="download" />
          {bulk.label}
        </button>
      )}
      {children}
    </section>
  );
}
