import * as badges from "@/lib/badges/store.ts";
import { ownContent } from "@/lib/bank/mine/owned.ts";
import * as bank from "@/lib/bank/store.ts";
import * as bans from "@/lib/bans/store.ts";
import { resultKeys } from "@/lib/board/history.ts";
import { paidCardKeys } from "@/lib/board/pay.ts";
import * as board from "@/lib/board/store.ts";
import * as content from "@/lib/content/store.ts";
import { forgetEditor } from "@/lib/content/versions.ts";
import { eraseFamilyTable } from "@/lib/contests/table.ts";
import { forgetAuthor } from "@/lib/factory/forget.ts";
import * as factory from "@/lib/factory/store.ts";
import { eraseFromDuels } from "@/lib/duels/erase.ts";
import * as duels from "@/lib/duels/store.ts";
import * as fairPlay from "@/lib/fairplay/store.ts";
import { childIdsOf, eraseFromFamily } from "@/lib/family/erase.ts";
import * as family from "@/lib/family/store.ts";
import * as kids from "@/lib/kids/store.ts";
import * as ledger from "@/lib/ledger/store.ts";
import { leaveCircle } from "@/lib/mind/code.ts";
import * as mind from "@/lib/mind/store.ts";
import * as paper from "@/lib/mind/paper/store.ts";
import * as offline from "@/lib/offline/store.ts";
import * as outbox from "@/lib/outbox/store.ts";
import { unindexPlayer } from "@/lib/players/search.ts";
import * as players from "@/lib/players/store.ts";
import { eraseFromRankings } from "@/lib/ranking/member.ts";
import * as ranking from "@/lib/ranking/store.ts";
import * as nameReports from "@/lib/reports/name_store.ts";
import * as reports from "@/lib/reports/store.ts";
import type { Services } from "@/lib/services.ts";
import * as site from "@/lib/site/store.ts";
import * as solo from "@/lib/solo/store.ts";
import { invitationsBy } from "@/lib/staff/invitations.ts";
import * as staff from "@/lib/staff/store.ts";
import * as sync from "@/lib/sync/store.ts";
import * as telegram from "@/lib/telegram/store.ts";
import { freeRetiredNames } from "./reset_name.ts";
import * as accounts from "./store.ts";

/** What one feature stores about a player, for export and deletion. */
export interface Holding {
  /** Each is a key and a prefix: it is exported and deleted with all that is under it. */
  ownedBy(player: string): Deno.KvKey[];
  /** More to export and delete, which only a read can find. What points at it comes later. */
  reachedFrom?(kv: Deno.Kv, player: string): Promise<Deno.KvKey[]>;
  /** Those of `ownedBy` that no export may show, such as a hash or an open question's answer. */
  secret?(player: string): Deno.KvKey[];
  /** Removes the player from shared records, before any key is deleted. It may be run twice. */
  erase?(services: Services, player: string): Promise<unknown>;
  /** Other players who are deleted with this one. */
  dependants?(kv: Deno.Kv, player: string): Promise<string[]>;
}

/** By the name of its part of an export. Whatever stores something about a player is listed here. */
export const HOLDINGS: Record<string, Holding> = {
  rooms: { ownedBy: () => [], erase: ({ rooms }, player) => rooms.forget(player) },
  // Before the rankings, since resigning moves cups.
  duels: { ownedBy: duels.ownedBy, erase: eraseFromDuels },
  staff: {
    ownedBy: staff.ownedBy,
    reachedFrom: async (kv, player) => (await invitationsBy(kv, player)).map(({ key }) => key),
  },
  bans: { ownedBy: bans.ownedBy },
  nameReports: { ownedBy: nameReports.ownedBy },
  names: {
    ownedBy: (player) => [accounts.keys.retiredNames(player)],
    erase: ({ kv }, player) =>
      Promise.all([unindexPlayer(kv, player), freeRetiredNames(kv, player)]),
  },
  // Before the ledger, whose entries lead to them.
  paidCards: { ownedBy: () => [], reachedFrom: paidCardKeys },
  ledger: { ownedBy: ledger.ownedBy },
  ranking: { ownedBy: ranking.ownedBy, erase: eraseFromRankings },
  badges: { ownedBy: badges.ownedBy },
  fairPlay: { ownedBy: fairPlay.ownedBy },
  // An attempt holds the answer to its open question.
  solo: { ownedBy: solo.ownedBy, secret: (player) => [solo.keys.attempts(player)] },
  mind: { ownedBy: mind.ownedBy, secret: mind.secretsOf, erase: leaveCircle },
  downloads: { ownedBy: offline.ownedBy },
  syncReceipts: { ownedBy: sync.ownedBy, secret: sync.ownedBy },
  paper: { ownedBy: paper.ownedBy, reachedFrom: paper.rankedKeys },
  reports: { ownedBy: reports.ownedBy },
  site: { ownedBy: site.ownedBy, erase: ({ site }, player) => site.recorder.forget(player) },
  telegram: { ownedBy: telegram.ownedBy },
  notices: { ownedBy: outbox.ownedBy },
  factory: { ownedBy: factory.ownedBy, erase: ({ kv }, player) => forgetAuthor(kv, player) },
  edits: { ownedBy: content.ownedBy, erase: ({ kv }, player) => forgetEditor(kv, player) },
  board: { ownedBy: board.ownedBy, reachedFrom: resultKeys },
  bank: {
    ownedBy: bank.ownedBy,
    reachedFrom: ownContent,
    secret: (player) => [bank.keys.preview(player)],
  },
  kids: {
    ownedBy: kids.ownedBy,
    secret: (player) => [kids.keys.activity(player)],
    // Before the family, which says who its members are.
    erase: ({ kv }, player) => eraseFamilyTable(kv, player),
  },
  family: {
    ownedBy: family.ownedBy,
    secret: (player) => [family.keys.pin(player)],
    erase: eraseFromFamily,
    dependants: childIdsOf,
  },
  signIn: { ownedBy: accounts.ownedBy, secret: accounts.ownedBy },
  // Last: while there is a profile, the secret that its guest once had stands for nothing.
  profile: { ownedBy: players.ownedBy, secret: (player) => [players.keys.devicesOf(player)] },
};
