import { z } from "zod";
import { readForm } from "./body.ts";
import type { Ctx } from "./define.ts";

/** The named fields as text, empty when missing. What each may hold is for its own rule to say. */
export function fieldsOf<Name extends string>(
  given: URLSearchParams,
  names: readonly Name[],
): Record<Name, string> {
  return z.record(z.enum(names), z.string().catch(""))
    .parse(Object.fromEntries(names.map((name) => [name, given.get(name)])));
}

export async function readFields<Name extends string>(
  { req }: Ctx,
  names: readonly Name[],
): Promise<Record<Name, string>> {
  return fieldsOf(await readForm(req), names);
}

/** A player's or an invitation's id, from a form or an address. */
export const idSchema = z.string().regex(/^[\w-]{1,40}$/);

export function playerPath(player: string): string {
  return `/admin/players/${player}`;
}
