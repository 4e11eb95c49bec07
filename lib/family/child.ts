import { CHILD_BANDS, type ChildBand } from "@/lib/bank/taxonomy.ts";
import { ACCOUNT_AGE, ageAt } from "@/lib/players/profile.ts";
import { keys } from "./store.ts";

/** The first and the last age of each band. */
export const BAND_AGES: Record<ChildBand, { from: number; to: number }> = {
  babys: { from: 3, to: 5 },
  kids: { from: 6, to: 8 },
  juniors: { from: 9, to: ACCOUNT_AGE - 1 },
};

/** Names of pictures, for `Art`. */
export const AVATARS = [
  "lion",
  "panda",
  "fox",
  "rabbit-face",
  "cat-face",
  "owl",
  "penguin",
  "turtle",
  "dolphin",
  "butterfly",
  "unicorn",
  "rocket",
] as const;
export type Avatar = typeof AVATARS[number];

/** Hours of the site's day. They may run over midnight. */
export interface QuietHours {
  from: number;
  to: number;
}

/** Only the parent changes these. */
export interface ChildSettings {
  /** Only questions that a person has approved. */
  approvedOnly: boolean;
  realWorldTasks: boolean;
  challenges: boolean;
  /** Prompts are read aloud where the browser has a voice. */
  speech: boolean;
  /** `null` for no limit. */
  dailyMinutes: number | null;
  quietHours: QuietHours | null;
}

export const DEFAULT_SETTINGS: ChildSettings = {
  approvedOnly: false,
  realWorldTasks: false,
  challenges: true,
  speech: true,
  dailyMinutes: null,
  quietHours: null,
};

export interface Child {
  /** Opaque. It is the child's player id, and stays theirs when the profile becomes an account. */
  id: string;
  /** The parent's player id. */
  family: string;
  nickname: string;
  /** As "2019-04". */
  birthMonth: string;
  avatar: Avatar;
  settings: ChildSettings;
  createdAt: number;
}

/** The child who is at a device. */
export interface Playing {
  child: Child;
  band: ChildBand;
}

export function bandAt(
  { birthMonth }: Pick<Child, "birthMonth">,
  now: number,
): ChildBand | "grown" {
  const age = ageAt(birthMonth, now);
  return CHILD_BANDS.find((band) => age <= BAND_AGES[band].to) ?? "grown";
}

/** Every commit that writes about a child checks this, so none leaves a key behind a deleted one. */
export async function childEntry(kv: Deno.Kv, id: string): Promise<Deno.KvEntry<Child> | null> {
  const stored = await kv.get<Child>(keys.child(id));
  return stored.versionstamp === null ? null : stored;
}

export async function childOf(kv: Deno.Kv, id: string): Promise<Child | null> {
  return (await childEntry(kv, id))?.value ?? null;
}
