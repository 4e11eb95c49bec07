// Real-world tasks. A child can only take one on; whether it was done is the parent's to say.
import { type Chore, CHORES } from "@/content/kids/chores.ts";
import type { ChildBand } from "@/lib/bank/taxonomy.ts";
import { childEntry } from "@/lib/family/child.ts";
import { balanceOf, planPosting } from "@/lib/ledger/ledger.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { dayOf } from "@/lib/platform/days.ts";
import { at } from "@/lib/platform/list.ts";
import type { Timed } from "@/lib/ranking/tables.ts";
import { hash32 } from "@/lib/text/hash.ts";
import { FULL_HEARTS } from "./hearts.ts";
import type { Learner } from "./learner.ts";
import { addGain } from "./progress.ts";
import { keys } from "./store.ts";

const KEPT_MS = 30 * DAY;
export const TASK_STARS = 3;

interface StoredTask {
  chore: string;
  band: ChildBand;
  askedAt: number;
  /** `null` while it waits for the parent. */
  confirmedAt: number | null;
}

export interface Task extends StoredTask, Omit<Chore, "id"> {
  /** The day on which it was taken on: a child has one a day. */
  id: string;
}

type Doer = Pick<Learner, "id" | "band">;

/** The last 30 days' tasks, newest first. */
export async function tasksOf(kv: Deno.Kv, child: string): Promise<Task[]> {
  const list = kv.list<StoredTask>({ prefix: keys.tasks(child) }, { reverse: true });
  return (await Array.fromAsync(list)).flatMap(({ key, value }) => {
    const chore = CHORES[value.band].find(({ id }) => id === value.chore);
    return chore ? [{ ...chore, ...value, id: String(key.at(-1)) }] : [];
  });
}

export interface TaskOffer extends Chore {
  status: "offered" | "waiting" | "confirmed";
}

/** The day's task, and how far it has come. */
export async function taskToday({ kv, clock, settings }: Timed, child: Doer): Promise<TaskOffer> {
  const day = dayOf(clock.now(), settings);
  const { value } = await kv.get<StoredTask>([...keys.tasks(child.id), day]);
  const chores = CHORES[child.band];
  const chore = at(chores, (hash32(child.id) + Date.parse(day) / DAY) % chores.length);
  return { ...chore, status: !value ? "offered" : value.confirmedAt ? "confirmed" : "waiting" };
}

/** Puts the day's task before the parent. Doing so twice changes nothing. */
export async function takeTask(services: Timed, child: Doer): Promise<void> {
  const { kv, clock, settings } = services;
  const key = [...keys.tasks(child.id), dayOf(clock.now(), settings)];
  const { id: chore } = await taskToday(services, child);
  const task: StoredTask = { chore, band: child.band, askedAt: clock.now(), confirmedAt: null };
  const profile = await childEntry(kv, child.id);
  if (!profile) return;
  await kv.atomic().check(profile, { key, versionstamp: null })
    .set(key, task, { expireIn: KEPT_MS }).commit();
}

/**
 * Adds a parent's confirmation to a commit: stars, and a heart if one is missing. `false` if no
 * such task is waiting. The caller has checked that the child is theirs.
 */
export async function planConfirmTask(
  services: Timed,
  commit: Deno.AtomicOperation,
  child: string,
  taskId: string,
): Promise<boolean> {
  const { kv, clock } = services;
  if (!/^\d{4}-\d\d-\d\d$/.test(taskId)) return false;
  const stored = await kv.get<StoredTask>([...keys.tasks(child), taskId]);
  if (!stored.value || stored.value.confirmedAt !== null) return false;
  commit.check(stored)
    .set(stored.key, { ...stored.value, confirmedAt: clock.now() }, { expireIn: KEPT_MS });
  await addGain(services, commit, child, { stars: TASK_STARS });
  if (await balanceOf(kv, child, "child_hearts") < FULL_HEARTS[stored.value.band]) {
    const changes = { child_hearts: 1 };
    const plan = await planPosting(services, { player: child, event: `task:${taskId}`, changes });
    if (typeof plan !== "string") plan.apply(commit);
  }
  return true;
}
