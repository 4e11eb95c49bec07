import { auditFamily } from "@/lib/family/change.ts";
import { type Child, childEntry } from "@/lib/family/child.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { planConfirmTask, type Task, tasksOf } from "@/lib/kids/tasks.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";

export interface ChildTask {
  child: Child;
  task: Task;
}

/** Newest first. */
export async function familyTasks(kv: Deno.Kv, children: Child[]): Promise<ChildTask[]> {
  const lists = children.map(async (child) =>
    (await tasksOf(kv, child.id)).map((task) => ({ child, task }))
  );
  return (await Promise.all(lists)).flat().sort((a, b) => b.task.askedAt - a.task.askedAt);
}

/** For the child's own parent. */
export function confirmTask(services: Basics, child: Child, task: string): Promise<Refusal | null> {
  return retrying(async () => {
    const profile = await childEntry(services.kv, child.id);
    const commit = services.kv.atomic();
    if (!profile || !await planConfirmTask(services, commit, child.id, task)) {
      return refuse("task_not_waiting");
    }
    const done = { family: child.family, act: "task_confirmed", target: child.id };
    auditFamily(commit.check(profile), done, services.clock.now());
    return (await commit.commit()).ok ? null : CONFLICT;
  });
}
