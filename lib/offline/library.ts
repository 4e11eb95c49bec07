// One player's downloads on this device.
import { isRecord } from "@/lib/platform/json.ts";
import type { SyncQueue } from "@/lib/sync/queue.ts";
import { filesOf, relinked } from "./files.ts";
import { type CategoryPack, mapPrompts, type Pack, PLAYABLE_MS, promptsOf } from "./packs.ts";

const INDEX = "offline/index";

export interface Device {
  queue: SyncQueue;
  now(): number;
}

type Face<Some extends Pack> = Some extends Pack ? Omit<Some, "prompts" | "cards"> : never;

/** A download without its questions. */
export type Entry = Face<Pack> & { bytes: number };

/** Bytes and not a `Blob`, which some browsers cannot store. */
export type Files = Record<string, { type: string; bytes: ArrayBuffer }>;

export interface Stored<Some extends Pack = Pack> {
  pack: Some;
  files: Files;
}

export function stageName(stage: number): string {
  return `stage/${stage}`;
}

/** What a download is of. A new one takes the place of the last with its name. */
export function nameOf(pack: Face<Pack>): string {
  return pack.kind === "category" ? `category/${pack.category.id}` : stageName(pack.row.stage);
}

function entriesIn(stored: unknown): Entry[] {
  return (Array.isArray(stored) ? stored : []).filter((entry) =>
    isRecord(entry) && isRecord(entry.kind === "category" ? entry.category : entry.row)
  );
}

export function fileAddresses(pack: Pack): string[] {
  return [...new Set(promptsOf(pack).flatMap(({ media }) => filesOf(media)))];
}

/** A pack whose questions point at the stored copies of their files. */
export function playable<Some extends Pack>({ pack, files }: Stored<Some>): Some {
  const addresses = new Map(
    Object.entries(files).map((
      [src, { type, bytes }],
    ) => [src, URL.createObjectURL(new Blob([bytes], { type }))]),
  );
  const addressOf = (src: string): string => addresses.get(src) ?? src;
  return mapPrompts(pack, (prompt) => ({ ...prompt, media: relinked(prompt.media, addressOf) }));
}

export class Library {
  constructor(private device: Device) {}

  /** What can be played. Whatever has expired is removed. */
  async entries(): Promise<Entry[]> {
    const all = entriesIn(await this.device.queue.kept(INDEX));
    const expired = all.filter(({ issuedAt }) => issuedAt + PLAYABLE_MS <= this.device.now());
    for (const entry of expired) await this.remove(nameOf(entry));
    return all.filter((entry) => !expired.includes(entry));
  }

  /** `null` if it is missing or damaged. It then leaves the list, to be downloaded again. */
  async open(name: string): Promise<Stored | null> {
    const stored = await this.device.queue.kept(`offline/${name}`) as Stored;
    try {
      fileAddresses(stored.pack);
      if (nameOf(stored.pack) === name && isRecord(stored.files)) return stored;
    } catch {
      // Too damaged to read.
    }
    await this.remove(name);
    return null;
  }

  async categories(): Promise<Stored<CategoryPack>[]> {
    const entries = (await this.entries()).filter(({ kind }) => kind === "category");
    const opened = await Promise.all(entries.map((entry) => this.open(nameOf(entry))));
    return opened.flatMap((one) =>
      one?.pack.kind === "category" ? [{ ...one, pack: one.pack }] : []
    );
  }

  async add({ pack, files }: Stored): Promise<void> {
    const name = nameOf(pack);
    const bytes = Object.values(files)
      .reduce((sum, file) => sum + file.bytes.byteLength, new Blob([JSON.stringify(pack)]).size);
    const entry = { ...pack, prompts: undefined, cards: undefined, bytes };
    await this.device.queue.keep(`offline/${name}`, () => ({ pack, files }));
    await this.device.queue.keep(
      INDEX,
      (stored) => [...entriesIn(stored).filter((other) => nameOf(other) !== name), entry],
    );
  }

  async remove(name: string): Promise<void> {
    await this.device.queue.keep(
      INDEX,
      (stored) => entriesIn(stored).filter((e) => nameOf(e) !== name),
    );
    await this.device.queue.keep(`offline/${name}`, () => null);
  }
}
