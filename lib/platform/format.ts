import { StartError } from "./settings.ts";

/** Takes a store from one format to the next. It may be cut short and run again. */
export type Migration = (kv: Deno.Kv) => Promise<void>;

/** `MIGRATIONS[0]` leads from format 1 to 2, and so on. */
const MIGRATIONS: Migration[] = [];

export const CURRENT_FORMAT = MIGRATIONS.length + 1;
export const FORMAT_KEY = ["meta", "format"];
/** Set from the start of a restore until its end. */
export const RESTORING_KEY = ["meta", "restoring"];

export async function refuseHalfRestored(kv: Deno.Kv): Promise<void> {
  if ((await kv.get(RESTORING_KEY)).value === null) return;
  throw new StartError("A restore into this store has not finished. Run it again.");
}

/** Stamps a new store and upgrades an old one. Throws a `StartError` for a newer one. */
export async function ensureFormat(kv: Deno.Kv, migrations = MIGRATIONS): Promise<number> {
  const current = migrations.length + 1;
  const { value: stored } = await kv.get<number>(FORMAT_KEY);
  if (stored === null) await kv.set(FORMAT_KEY, current);
  else if (stored > current) {
    throw new StartError(`The data has format ${stored}; this Lamma reads up to ${current}.`);
  }
  for (let format = stored ?? current; format < current; format++) {
    await migrations[format - 1]?.(kv);
    await kv.set(FORMAT_KEY, format + 1);
  }
  return current;
}

export async function storedFormat(kv: Deno.Kv): Promise<number | null> {
  return (await kv.get<number>(FORMAT_KEY)).value;
}
