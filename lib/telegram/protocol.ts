// What the Mini App's shell and the server say in headers, in place of cookies and redirects.

/** Marks a request of the shell's. With the value `page`, it follows redirects itself. */
export const SHELL_HEADER = "lamma-shell";
export const LOCATION_HEADER = "lamma-location";
/** A new token for the shell to use, or `SIGNED_OUT`. */
export const TOKEN_HEADER = "lamma-token";
export const SIGNED_OUT = "none";
/** Before a token, as a WebSocket's subprotocol, which no log of addresses holds. */
export const SOCKET_BEARER = "bearer.";
