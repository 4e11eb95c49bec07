import { cancelNotice, enqueueNotice, type NoticeKind } from "@/lib/outbox/outbox.ts";
import { type Duel, other, SIDES } from "./duel.ts";
import { REMINDER_LEAD_MS } from "./numbers.ts";

/** Adds to a change's commit the notices that it causes, and withdraws those that it outdates. */
export function announce(
  commit: Deno.AtomicOperation,
  before: Duel | null,
  duel: Duel,
  actor: string | null,
  now: number,
): void {
  if (!before || duel.kind === "bot") return;
  // A player has one piece of news of a duel at a time, and one reminder.
  const [news, reminder] = [duel.id, `${duel.id}:reminder`];
  const tell = (player: string, kind: NoticeKind, name?: string, dueAt?: number): void => {
    const key = kind === "reminder" ? reminder : news;
    enqueueNotice(
      commit,
      { player, kind, duel: duel.id, rival: name || undefined, dueAt, key },
      now,
    );
  };
  const hasPassed = duel.turn !== before.turn;
  const hasJoined = duel.seats.length > before.seats.length;
  const hasEnded = duel.ending !== null && before.ending === null;

  if (before.invited && !duel.invited) cancelNotice(commit, before.invited.player, news);
  if (duel.invited && hasPassed) tell(duel.invited.player, "turn", duel.seats[0].name);
  if (duel.seats.length === 1) return;
  for (const side of SIDES) {
    const [player, rival] = [duel.seats[side]?.player, duel.seats[other(side)]];
    if (!player || !rival) continue;
    const isRenamed = rival.name !== (before.seats[other(side)]?.name ?? rival.name);
    if (hasEnded || isRenamed || (hasPassed && duel.turn !== side)) {
      for (const key of [news, reminder]) cancelNotice(commit, player, key);
    }
    if (player !== actor) {
      if (hasEnded) tell(player, "finished", rival.name);
      else if (hasJoined) tell(player, "joined", rival.name);
      else if (hasPassed && duel.turn === side) tell(player, "turn", rival.name);
    }
    const remindAt = duel.endsAt - REMINDER_LEAD_MS;
    const needsReminder = hasPassed || hasJoined || (isRenamed && remindAt > now);
    if (!duel.ending && needsReminder && duel.turn === side) {
      tell(player, "reminder", rival.name, remindAt);
    }
  }
}
