// What the server and the service worker agree on.

/** On every page: changes with the build, and with each choice that a page is drawn by. */
export const EDITION_HEADER = "lamma-edition";
/** The edition of a child's device, on which nothing may be kept. */
export const CHILD_EDITION = "child";
/** Set on a child's device, for a worker that has no network to ask by. */
export const CHILD_MARK_COOKIE = "lamma_young";
/** Asks for a `PageCopy` in place of a page. */
export const COPY_HEADER = "lamma-copy";

export const OFFLINE_HOME = "/offline";
export const OFFLINE_BOARD = "/offline/board";
export const OFFLINE_ADVENTURE = "/offline/adventure";

/** A page that holds nothing about its reader, with the files that it needs, all of one build. */
export interface PageCopy {
  edition: string;
  html: string;
  headers: [string, string][];
  urls: string[];
}
