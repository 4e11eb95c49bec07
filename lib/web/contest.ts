import { supervisionOf } from "@/lib/family/supervision.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { type Profile, profileOf } from "@/lib/players/profile.ts";
import type { Guest } from "@/lib/rooms/room.ts";
import type { Ctx } from "./define.ts";
import type { Pupil } from "./kids.ts";

/** Someone who is known to be of a family. */
export interface Relative {
  family: string;
  guest: Guest;
}

export const GROWN_UP_ART = { parent: "crown", teen: "graduation-cap" };

export function childRelative({ id, band, lang, approvedOnly, child }: Pupil): Relative {
  const needs = { audience: band, lang, approvedOnly };
  const guest = { playerId: id, name: child.nickname, art: child.avatar, needs };
  return { family: child.family, guest };
}

export function grownUpGuest(playerId: string, { name }: Profile, art: string, lang: Lang): Guest {
  return { playerId, name, art, needs: { audience: "adult", lang, approvedOnly: false } };
}

/** A supervised teenager is of their parent's family; any other account, only of its own. */
export async function grownUpRelative({ state }: Ctx): Promise<Relative | null> {
  const { services: { kv }, device, reader } = state;
  if (!device) return null;
  const { player } = device;
  const [profile, supervision] = await Promise.all([
    profileOf(kv, player),
    supervisionOf(kv, player),
  ]);
  const art = GROWN_UP_ART[supervision ? "teen" : "parent"];
  return profile &&
    {
      family: supervision?.family ?? player,
      guest: grownUpGuest(player, profile, art, reader.lang),
    };
}
