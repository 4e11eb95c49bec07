import { z } from "zod";
import { audit } from "@/lib/audit/audit.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { DAY, HOUR } from "@/lib/platform/clock.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { authorityOver, reasonFrom } from "@/lib/staff/authority.ts";
import { latinDigits } from "@/lib/text/fold.ts";
import { shortText } from "@/lib/text/name.ts";
import type { BanList } from "./ban_list.ts";
import { type Ban, keys } from "./store.ts";

export const MAX_BAN_DAYS = 365;
export const MAX_APPEAL_LENGTH = 1000;
export const BAN_UNITS = ["hours", "days"] as const;

type BanServices = Pick<Basics, "kv" | "clock"> & { bans: BanList };

const lengthSchema = z.object({
  length: z.string().trim().transform(latinDigits).pipe(z.string().regex(/^\d+$/)),
  unit: z.enum(BAN_UNITS),
}).transform(({ length, unit }) => Number(length) * (unit === "days" ? DAY : HOUR))
  .pipe(z.number().positive().max(MAX_BAN_DAYS * DAY));

/** Who acts on whom, and why. */
export interface Ruling {
  actor: string;
  player: string;
  reason: string;
}

function inForce(ban: Ban | null, now: number): Ban | null {
  return ban && ban.until > now ? ban : null;
}

export async function banOf({ kv, clock }: BanServices, player: string): Promise<Ban | null> {
  return inForce((await kv.get<Ban>(keys.ban(player))).value, clock.now());
}

/** Those with an open appeal first, then the newest. */
export async function bansInForce(
  { kv, clock }: Pick<Basics, "kv" | "clock">,
): Promise<(Ban & { player: string })[]> {
  const bans = await Array.fromAsync(
    kv.list<Ban>({ prefix: keys.bans() }),
    ({ key, value }) => ({ ...value, player: String(key.at(-1)) }),
  );
  const waits = ({ appeal }: Ban): number => Number(appeal?.state === "open");
  return bans.filter((ban) => inForce(ban, clock.now()))
    .sort((a, b) => waits(b) - waits(a) || b.since - a.since);
}

/** Stores what `change` makes of a player's ban, with its audit entry. */
async function rule(
  { kv, clock, bans }: BanServices,
  act: string,
  { actor, player, reason: typed }: Ruling,
  change: (ban: Ban | null, now: number, reason: string) => Ban | null | Refusal,
): Promise<Refusal | null> {
  const reason = reasonFrom(typed);
  if (reason instanceof Refusal) return reason;
  const refusal = await retrying(async () => {
    const authority = await authorityOver(kv, actor, player);
    if (authority instanceof Refusal) return authority;
    const commit = kv.atomic().check(...authority);
    const stored = await kv.get<Ban>(keys.ban(player));
    const now = clock.now();
    const was = inForce(stored.value, now);
    const next = change(was, now, reason);
    if (next instanceof Refusal) return next;
    commit.check(stored).set(keys.changed(), now);
    if (next) commit.set(stored.key, next, { expireIn: next.until - now });
    else commit.delete(stored.key);
    const [before, after] = [{ until: was?.until }, { until: next?.until, reason }];
    audit(commit, { actor, act, target: player, before, after, result: "done" }, now);
    return (await commit.commit()).ok ? null : CONFLICT;
  });
  bans.expire();
  return refusal;
}

export async function ban(
  services: BanServices,
  ruling: Ruling,
  typed: { length: string; unit: string },
): Promise<Refusal | null> {
  const { data: lengthMs } = lengthSchema.safeParse(typed);
  if (!lengthMs) return refuse("bad_ban_length", { max: MAX_BAN_DAYS });
  return await rule(
    services,
    "player_banned",
    ruling,
    (was, now, reason) =>
      was ? refuse("already_banned") : { since: now, until: now + lengthMs, reason, appeal: null },
  );
}

export function liftBan(services: BanServices, ruling: Ruling): Promise<Refusal | null> {
  return rule(services, "ban_lifted", ruling, (was) => was ? null : refuse("not_banned"));
}

export function rejectAppeal(services: BanServices, ruling: Ruling): Promise<Refusal | null> {
  return rule(
    services,
    "ban_upheld",
    ruling,
    (was) =>
      was?.appeal?.state === "open"
        ? { ...was, appeal: { ...was.appeal, state: "rejected" } }
        : refuse("case_changed"),
  );
}

export function appealBan(
  { kv, clock }: BanServices,
  player: string,
  typed: string,
): Promise<Refusal | null> {
  return retrying(async () => {
    const stored = await kv.get<Ban>(keys.ban(player));
    const now = clock.now();
    const was = inForce(stored.value, now);
    if (!was || was.appeal) return refuse("nothing_to_appeal");
    const text = shortText(typed, MAX_APPEAL_LENGTH);
    if (text === null) return refuse("bad_text", { max: MAX_APPEAL_LENGTH });
    const next: Ban = { ...was, appeal: { text, state: "open" } };
    const commit = kv.atomic().check(stored).set(stored.key, next, { expireIn: was.until - now });
    return (await commit.commit()).ok ? null : CONFLICT;
  });
}
