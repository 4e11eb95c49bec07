import type { Trio } from "@/lib/i18n/lang.ts";

/** One line of a fact table. Asking for a column that the table lacks throws. */
export interface Row {
  text(column: string): string;
  number(column: string): number;
  /** A cell of space-separated codes. */
  list(column: string): string[];
  /** The columns `PREFIX_ar`, `PREFIX_en` and `PREFIX_fa`, or plain `ar`, `en` and `fa`. */
  trio(prefix?: string): Trio;
}

function rowOf(columns: Map<string, number>, cells: string[]): Row {
  const text = (column: string): string => {
    const index = columns.get(column);
    if (index === undefined) throw new RangeError(`no column "${column}"`);
    return cells[index] ?? "";
  };
  return {
    text,
    number: (column) => Number(text(column)),
    list: (column) => text(column).split(" ").filter(Boolean),
    trio(prefix) {
      const lead = prefix ? `${prefix}_` : "";
      return [text(`${lead}ar`), text(`${lead}en`), text(`${lead}fa`)];
    },
  };
}

/** Reads `content/facts/NAME.tsv`, whose first line names the columns. */
export function readTable(name: string): Row[] {
  const file = new URL(`../../../content/facts/${name}.tsv`, import.meta.url);
  const [header = "", ...lines] = Deno.readTextFileSync(file).split(/\r?\n/).filter(Boolean);
  const columns = new Map(header.split("\t").map((column, index) => [column, index]));
  return lines.map((line) => rowOf(columns, line.split("\t")));
}

/** A look-up by key that throws on a key which no item has, so a slip in a table is loud. */
export function indexBy<T>(items: readonly T[], keyOf: (item: T) => string): (key: string) => T {
  const byKey = new Map(items.map((item) => [keyOf(item), item]));
  return (key) => {
    const item = byKey.get(key);
    if (item === undefined) throw new RangeError(`nothing has the key "${key}"`);
    return item;
  };
}
