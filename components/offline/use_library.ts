import { useEffect, useState } from "preact/hooks";
import { type Device, type Entry, Library } from "@/lib/offline/library.ts";
import { type Belongings, BELONGINGS_READ, STAGE_KIND } from "@/lib/offline/packs.ts";
import { isRecord } from "@/lib/platform/json.ts";
import { deviceQueue } from "@/lib/sync/device.ts";

export interface Shelved {
  /** `null` until the device has been read. */
  entries: Entry[] | null;
  /** `null` until the server has been heard from once. */
  belongings: Belongings | null;
  /** Reads the device again. */
  reread(): Promise<void>;
}

export function thisDevice(): Device {
  return { queue: deviceQueue(), now: Date.now };
}

export function deviceLibrary(): Library {
  return new Library(thisDevice());
}

function isWhole(stored: unknown): stored is Belongings {
  return isRecord(stored) && isRecord(stored.journey) && Array.isArray(stored.journey.stars) &&
    isRecord(stored.boughtHelps);
}

/** The player's downloads. Its component must be keyed by the queue's `turn`. */
export function useLibrary(): Shelved {
  const [found, setFound] = useState<Omit<Shelved, "reread">>({ entries: null, belongings: null });
  const reread = async (): Promise<void> => {
    const entries = await deviceLibrary().entries();
    const stored = await deviceQueue().kept(BELONGINGS_READ);
    setFound({ entries, belongings: isWhole(stored) ? stored : null });
  };
  useEffect(() => {
    const queue = deviceQueue();
    const stop = queue.follow(BELONGINGS_READ, async (read) => {
      // The server's word is behind while a finished stage is still on its way.
      if ((await queue.waiting()).some(({ kind }) => kind === STAGE_KIND)) return;
      await queue.keep(BELONGINGS_READ, () => read);
      await reread();
    });
    reread();
    queue.flush();
    return stop;
  }, []);
  return { ...found, reread };
}
