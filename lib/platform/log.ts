import type { Settings } from "./settings.ts";

/** Only fixed words and numbers go here: never a name, a token or anything that a user typed. */
export type Fields = Record<string, string | number | boolean>;

export interface Log {
  info(event: string, fields?: Fields): void;
  error(event: string, error: unknown): void;
}

const SECRET_SETTING = /_(TOKEN|KEY|SECRET)$/;
/** A query can hold a key, a code or a search; quotes, what someone typed. */
const PRIVATE_PARTS = /(?<=https?:\/\/[^\s?]*\?)\S+|(?<=Bearer )\S+|"[^\n]*"|[^\0-\x7f]+/g;

/** What is logged of a fault: its stack, less the operator's secrets and anything private. */
export function describe(error: unknown, settings: Settings): string {
  const secrets = Object.entries(settings)
    .flatMap(([name, value]) => SECRET_SETTING.test(name) && value ? [String(value)] : []);
  const text = error instanceof Error ? error.stack ?? error.name : String(error);
  return secrets.reduce((soFar, secret) => soFar.replaceAll(secret, "[hidden]"), text)
    .replace(PRIVATE_PARTS, "[hidden]");
}

/** One JSON object a line, on standard error. */
export function consoleLog(settings: Settings): Log {
  const write = (level: string, event: string, fields?: Fields): void =>
    console.error(JSON.stringify({ at: new Date().toISOString(), level, event, ...fields }));
  return {
    info: (event, fields) => write("info", event, fields),
    error: (event, error) => write("error", event, { detail: describe(error, settings) }),
  };
}
