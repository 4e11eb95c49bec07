import { useEffect, useState } from "preact/hooks";
import type { OfflineKey } from "@/content/i18n/offline.ts";
import {
  dropPage,
  keepArt,
  keepPage,
  type KeptPage,
  keptPage,
  keptPages,
} from "@/lib/app_cache/kept_pages.ts";
import { OFFLINE_ADVENTURE, OFFLINE_BOARD } from "@/lib/app_cache/protocol.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import { Declined, download, fetchOffered } from "@/lib/offline/download.ts";
import { type Entry, nameOf } from "@/lib/offline/library.ts";
import { artOf, type Offered, type Wanted } from "@/lib/offline/packs.ts";
import { deviceQueue } from "@/lib/sync/device.ts";
import { deviceLibrary, type Shelved, useLibrary } from "./use_library.ts";

export type Job = Wanted | { page: string };

export interface Downloads extends Shelved {
  pages: KeptPage[];
  /** `null` until the server has listed them. */
  offered: Offered[] | null;
  /** The share done of what is being downloaded; `null` when nothing is. */
  progress: number | null;
  canDownload: boolean;
  problem?: string;
  get(jobs: Job[]): void;
  remove(what: Entry | KeptPage): void;
}

const PAGE_OF = { category: OFFLINE_BOARD, stage: OFFLINE_ADVENTURE };

class NoRoom extends Error {}

/** The page comes first, so that no question is spent on a game that could not open. */
async function run(job: Job, t: Translate, onProgress: (share: number) => void): Promise<void> {
  const path = "page" in job ? job.page : PAGE_OF["stage" in job ? "stage" : "category"];
  if (!await keptPage(path)) await keepPage(path, { onProgress });
  if ("page" in job) return;
  if (!deviceQueue().canSave) throw new NoRoom();
  const stored = await download(job, t.lang);
  await keepArt(artOf(stored.pack));
  await deviceLibrary().add(stored);
  if (!deviceQueue().canSave) throw new NoRoom();
}

function explained(error: unknown, t: Translate<OfflineKey>): string {
  if (error instanceof Declined) return error.message;
  const isStorage = error instanceof NoRoom ||
    (error instanceof DOMException && error.name !== "AbortError");
  return t(isStorage ? "no_room" : "download_failed");
}

export function useDownloads(t: Translate<OfflineKey>, isOffline: boolean): Downloads {
  const library = useLibrary();
  const [pages, setPages] = useState<KeptPage[]>([]);
  const [offered, setOffered] = useState<Offered[] | null>(null);
  const [progress, setProgress] = useState<number | null>(null);
  const [problem, setProblem] = useState<string>();
  const reread = async (): Promise<void> => {
    setPages(await keptPages().catch(() => []));
    await library.reread();
  };
  useEffect(() => void reread(), []);
  useEffect(() => {
    if (!isOffline) fetchOffered(t.lang).then(setOffered, () => undefined);
  }, [isOffline]);

  async function get(jobs: Job[]): Promise<void> {
    setProblem(undefined);
    setProgress(0);
    // Asks the browser not to clear the downloads when it is short of room.
    navigator.storage?.persist?.().catch(() => undefined);
    for (const [done, job] of jobs.entries()) {
      const onProgress = (share: number): void => setProgress((done + share) / jobs.length);
      try {
        await run(job, t as Translate, onProgress);
      } catch (error) {
        setProblem(explained(error, t));
        if (!(error instanceof Declined)) break;
      }
      onProgress(1);
      await reread();
    }
    setProgress(null);
  }

  async function remove(what: Entry | KeptPage): Promise<void> {
    if ("path" in what) await dropPage(what.path);
    else await deviceLibrary().remove(nameOf(what));
    await reread();
  }

  const canDownload = !isOffline && progress === null && library.entries !== null;
  return { ...library, pages, offered, progress, canDownload, problem, get, remove };
}
