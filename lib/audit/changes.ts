import { isRecord } from "@/lib/platform/json.ts";

export type Plain = string | number | boolean;

export interface FieldChange {
  /** The keys that lead to the field; none when the whole value is plain. */
  path: string[];
  /** A list's items, one plain value, or nothing. */
  before: Plain[];
  after: Plain[];
}

function plain(value: unknown): Plain {
  return typeof value === "number" || typeof value === "boolean" ? value : String(value);
}

function leavesOf(value: unknown, path: string[] = []): [string, Plain[]][] {
  if (value === null || value === undefined || value === "") return [];
  const isFlatList = Array.isArray(value) && value.every((item) => typeof item !== "object");
  if (isFlatList) return [[JSON.stringify(path), value.map(plain)]];
  const parts = Array.isArray(value)
    ? value.map((item, index) => [String(index + 1), item] as const)
    : isRecord(value) && Object.entries(value);
  return parts
    ? parts.flatMap(([key, part]) => leavesOf(part, [...path, key]))
    : [[JSON.stringify(path), [plain(value)]]];
}

/** The fields in which an entry's before and after differ, however deep they lie. */
export function changesOf(before: unknown, after: unknown): FieldChange[] {
  const [was, is] = [new Map(leavesOf(before)), new Map(leavesOf(after))];
  return [...new Set([...was.keys(), ...is.keys()])]
    .map((key) => ({ path: JSON.parse(key), before: was.get(key) ?? [], after: is.get(key) ?? [] }))
    .filter((change) => JSON.stringify(change.before) !== JSON.stringify(change.after));
}
