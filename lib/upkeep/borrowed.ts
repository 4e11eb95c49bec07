import { keys } from "@/lib/bank/store.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { dayOf } from "@/lib/platform/days.ts";
import { deleteUnder } from "@/lib/platform/kv.ts";
import { DAYS_KEPT } from "@/lib/site/counts.ts";
import { addDays } from "@/lib/site/periods.ts";

/** The daily sums of borrowed questions go with the other counts. A sum can have no expiry. */
export function sweepBorrowed({ kv, clock, settings }: Basics): Promise<void> {
  const oldestKept = addDays(dayOf(clock.now(), settings), -DAYS_KEPT);
  return deleteUnder(kv, { start: keys.borrowed(""), end: keys.borrowed(oldestKept) });
}
