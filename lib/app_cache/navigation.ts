// Chooses between the network and what is kept, for a page.
import { type Clock, SECOND } from "@/lib/platform/clock.ts";

export const PATIENCE_MS = 4 * SECOND;

export interface Sources {
  network: Promise<Response>;
  /** The kept copy of this very page. */
  kept(): Promise<Response | undefined>;
  offlineHome(): Promise<Response | undefined>;
  /** Rejects, or never ends, when the server is out of reach. */
  ping(): Promise<unknown>;
}

/** A proxy's own page for a server that is down. Every page of ours has a policy. */
function isFromGateway({ status, headers }: Response): boolean {
  return status >= 502 && status <= 504 && !headers.has("content-security-policy");
}

/** What a promise gives in time; `undefined` if it fails or is late. */
function inTime<T>(clock: Clock, promise: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve) => {
    const cancel = clock.after(PATIENCE_MS, () => resolve(undefined));
    promise.then(resolve, () => resolve(undefined)).finally(cancel);
  });
}

/**
 * The network first. If it fails or is silent, the page's copy, or else the offline home. A slow
 * page with no copy is waited for while the server still answers a ping.
 */
export async function pageFrom(sources: Sources, clock: Clock): Promise<Response> {
  const { network, kept, offlineHome, ping } = sources;
  const answer = network.then((page) => isFromGateway(page) ? null : page, () => null);
  const early = await inTime(clock, answer);
  if (early) return early;
  const copy = await kept();
  if (copy) return copy;
  const isSlow = early === undefined && await inTime(clock, ping().then(() => true));
  const late = await (isSlow ? answer : Promise.race([answer, null]));
  return late ?? await offlineHome() ?? network;
}
