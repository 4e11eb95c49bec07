import { useEffect, useState } from "preact/hooks";
import { deviceQueue } from "@/lib/sync/device.ts";
import type { SyncStatus } from "@/lib/sync/queue.ts";

/** The state of the device's queue. Using it starts the queue. */
export function useSyncStatus(): SyncStatus {
  const [status, setStatus] = useState<SyncStatus>({ state: "waiting", turn: 0 });
  useEffect(() => {
    setStatus(deviceQueue().status);
    return deviceQueue().watch(setStatus);
  }, []);
  return status;
}
