/** Not taken from `clock.ts`, which would cost every game a request. */
const DEFAULT_LIMIT_MS = 60_000;

/**
 * `fetch` for a browser, which gives up on a reply that has not all come in time. Safari before 16
 * has no `AbortSignal.timeout`.
 */
export function fetchInTime(
  url: string | URL,
  init: RequestInit = {},
  limitMs = DEFAULT_LIMIT_MS,
): Promise<Response> {
  const limit = new AbortController();
  setTimeout(() => limit.abort(), limitMs);
  return fetch(url, { ...init, signal: limit.signal });
}
