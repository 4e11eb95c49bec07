export const LOCK_PARAM = "__frsh_c";

/** Set when a snapshot is applied on the server, and from the page in a browser. */
export const build = { id: "" };
