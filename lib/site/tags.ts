// A tag and a portrait belong to a player's id, so nothing typed as a name can bring them.
import { audit } from "@/lib/audit/audit.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { newSecret } from "@/lib/platform/secret.ts";
import type { Role } from "@/lib/staff/roles.ts";
import { keys as staffKeys } from "@/lib/staff/store.ts";
import { tidy } from "@/lib/text/fold.ts";
import { shortText } from "@/lib/text/name.ts";
import type { SiteServices } from "./options.ts";
import { keys } from "./store.ts";

export const MAX_TAG_LENGTH = 12;
/** Every process keeps them all in memory. */
export const MOST_TAGS = 200;
export const PORTRAIT_SIDE = 160;

export interface Tag {
  text: string;
  /** Changes with the picture, so that its address can be cached. */
  portrait: string | null;
}

/** What a screen shows beside a name. */
export interface Flair {
  tag?: string;
  isOwner?: boolean;
  /** The picture's address. */
  portrait?: string;
}

export type Flairs = ReadonlyMap<string, Flair>;

const NO_TAG: Tag = { text: "", portrait: null };

function portraitPath(id: string): string {
  return `/portraits/${id}.webp`;
}

async function allTags(kv: Deno.Kv): Promise<Map<string, Tag>> {
  const entries = await Array.fromAsync(kv.list<Tag>({ prefix: keys.tags() }));
  return new Map(entries.map(({ key, value }) => [String(key.at(-1)), value]));
}

/** By player. Gold and the picture follow the role, so a former owner has neither. */
export async function readFlairs(kv: Deno.Kv): Promise<Flairs> {
  const tags = await allTags(kv);
  if (tags.size === 0) return new Map();
  const staff = await Array.fromAsync(kv.list<Role>({ prefix: staffKeys.roles() }));
  const owners = staff.filter(({ value }) => value === "owner").map(({ key }) => key.at(-1));
  return new Map([...tags].map(([player, { text, portrait }]): [string, Flair] => {
    const isOwner = owners.includes(player);
    return [player, {
      ...text && { tag: text },
      ...isOwner && { isOwner },
      ...isOwner && portrait && { portrait: portraitPath(portrait) },
    }];
  }));
}

interface Change {
  actor: string;
  player: string;
  act: string;
  change: Partial<Tag>;
  alongside?(commit: Deno.AtomicOperation): void;
}

async function changeTag(
  { kv, clock, site }: SiteServices,
  { actor, player, act, change, alongside }: Change,
): Promise<Refusal | null> {
  const refusal = await retrying<Refusal | null>(async () => {
    const stored = await kv.get<Tag>(keys.tag(player));
    const old = stored.value ?? NO_TAG;
    const next = { ...old, ...change };
    if (next.text === old.text && next.portrait === old.portrait) return null;
    if (!stored.value && (await allTags(kv)).size >= MOST_TAGS) {
      return refuse("too_many_tags", { max: MOST_TAGS });
    }
    const commit = kv.atomic().check(stored);
    if (next.text || next.portrait) commit.set(stored.key, next);
    else commit.delete(stored.key);
    alongside?.(commit);
    const [before, after] = [old, next].map(({ text, portrait }) =>
      "text" in change ? { tag: text } : { portrait }
    );
    audit(commit, { actor, act, target: player, before, after, result: "done" }, clock.now());
    return (await commit.commit()).ok ? null : CONFLICT;
  });
  await site.reload();
  return refusal;
}

/** Empty text takes the tag away. */
export async function setTag(
  services: SiteServices,
  actor: string,
  player: string,
  typed: string,
): Promise<Refusal | null> {
  const text = tidy(typed) === "" ? "" : shortText(typed, MAX_TAG_LENGTH);
  if (text === null) return refuse("bad_tag", { max: MAX_TAG_LENGTH });
  const act = text ? "tag_set" : "tag_removed";
  return await changeTag(services, { actor, player, act, change: { text } });
}

/** Sets an owner's own picture, already resized, or with `null` takes it away. */
export function setPortrait(
  services: SiteServices,
  owner: string,
  bytes: Uint8Array | null,
): Promise<Refusal | null> {
  const key = keys.portrait(owner);
  return changeTag(services, {
    actor: owner,
    player: owner,
    act: bytes ? "portrait_set" : "portrait_removed",
    change: { portrait: bytes && newSecret(9) },
    alongside: (commit) => bytes ? commit.set(key, bytes) : commit.delete(key),
  });
}

export async function portraitAt(
  kv: Deno.Kv,
  flairs: Flairs,
  path: string,
): Promise<Uint8Array<ArrayBuffer> | null> {
  const [owner] = [...flairs].find(([, { portrait }]) => portrait === path) ?? [];
  return owner ? (await kv.get<Uint8Array<ArrayBuffer>>(keys.portrait(owner))).value : null;
}
