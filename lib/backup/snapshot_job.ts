import { DatabaseSync } from "node:sqlite";
import { serveJob } from "@/lib/platform/worker.ts";

export interface SnapshotOrder {
  from: string;
  to: string;
}

// A KV file is an SQLite database, which can copy itself as of one instant while others write.
serveJob(({ from, to }: SnapshotOrder) => {
  const live = new DatabaseSync(from);
  try {
    live.exec("PRAGMA busy_timeout = 10000");
    live.prepare("VACUUM INTO ?").run(to);
  } finally {
    live.close();
  }
  return Promise.resolve(true);
});
