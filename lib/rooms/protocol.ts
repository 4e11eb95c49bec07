// What the server and the browser's client agree on. It must stay light enough to ship to phones.
import type { Explained } from "@/lib/i18n/explain.ts";
import { isRecord, parseJson } from "@/lib/platform/json.ts";
import { hash52 } from "@/lib/text/hash.ts";

export const CLOSE = {
  /** The server is stopping, or cannot keep this client up to date: reconnect. */
  retry: 4000,
  /** The same device connected again. */
  replaced: 4001,
  roomGone: 4004,
} as const;

export const HEARTBEAT_MS = 20_000;
export const PING = '{"type":"ping"}';
export const PONG = '{"pong":true}';

/** The answer to an action sent over a socket. It comes after the commit. */
export type Ack = { ack: string | number | null } & Partial<Explained>;

export interface Command {
  id: string;
  [field: string]: unknown;
}

/**
 * The command that a submitted form stands for, with script or without. Its `action` field is
 * JSON, and its other fields are laid over that as text. The id comes from the `version` that
 * the form was drawn from, so a double tap or a resent post is one command.
 */
export function commandFromForm(fields: Iterable<[string, unknown]>): Command {
  const { action, version, ...typed } = Object.fromEntries(fields);
  const parsed = parseJson(String(action));
  const command = { ...isRecord(parsed) ? parsed : {}, ...typed };
  return { ...command, id: `${version}.${hash52(JSON.stringify(command)).toString(36)}` };
}
