export const RELOAD_EVENT = "lamma:reload";

/** Loads a page afresh. Inside the Mini App its shell takes this over, since it has the token. */
export function reloadAt(path: string): void {
  if (dispatchEvent(new Event(RELOAD_EVENT, { cancelable: true }))) location.replace(path);
}
