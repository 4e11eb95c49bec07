import { MINUTE, systemClock } from "./clock.ts";

/** `fetch` for a browser, which gives up on a reply that has not all come within a minute. */
export function fetchInTime(url: string, init: RequestInit = {}): Promise<Response> {
  const limit = new AbortController();
  systemClock.after(MINUTE, () => limit.abort());
  return fetch(url, { ...init, signal: limit.signal });
}
