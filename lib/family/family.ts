import { getAll } from "@/lib/platform/kv.ts";
import type { Child } from "./child.ts";
import { keys } from "./store.ts";

/** Raise it when the notice that a parent agrees to changes. Every parent is then asked again. */
export const CONSENT_VERSION = 1;

export interface Consent {
  version: number;
  at: number;
}

export type CodeKind = "device" | "teen";

export interface Family {
  /** The parent's player id. */
  id: string;
  /** Oldest first. */
  consents: Consent[];
  /** What the parent chose at consent. A new child starts with it. */
  approvedOnly: boolean;
  children: string[];
  /** Accounts under supervision. */
  teens: string[];
  devices: string[];
  /** The latest link code of each kind. */
  codes: Partial<Record<CodeKind, string>>;
}

export async function familyOf(kv: Deno.Kv, parent: string): Promise<Family | null> {
  return (await kv.get<Family>(keys.family(parent))).value;
}

/** Those of a family or of a device, in the order in which they were added. */
export async function childrenOf(kv: Deno.Kv, group: { children: string[] }): Promise<Child[]> {
  const entries = await getAll<Child>(kv, group.children.map(keys.child));
  return entries.flatMap(({ value }) => value ?? []);
}

export function hasConsented({ consents }: Family): boolean {
  return consents.at(-1)?.version === CONSENT_VERSION;
}

/** Whether some ids name one or more of a family's children, and nobody else. */
export function areChildrenOf(family: Family, ids: string[]): boolean {
  return ids.length > 0 && ids.every((id) => family.children.includes(id));
}
