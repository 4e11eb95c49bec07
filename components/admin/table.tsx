import type { ComponentChildren, VNode } from "preact";
import { classes } from "@/components/ui/classes.ts";

export interface Column<Row> {
  label: string;
  cell(row: Row): ComponentChildren;
  /** For buttons and tick boxes: the label is only read aloud. */
  bare?: boolean;
}

interface Props<Row> {
  /** Read aloud, not shown. */
  caption: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  /** Its cells speak for themselves, so a phone runs them together with no labels. */
  terse?: boolean;
}

/** A table on a desktop. On a phone each row is a card, headed by its first cell. */
export function Table<Row>({ caption, columns, rows, terse }: Props<Row>): VNode {
  return (
    <table class={classes("admin-table", terse && "is-terse")}>
      <caption class="unseen">{caption}</caption>
      <thead>
        <tr>
          {columns.map(({ label, bare }) => (
            <th key={label} scope="col">{bare ? <span class="unseen">{label}</span> : label}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {columns.map(({ label, cell, bare }, at) => (
              <td key={label} data-label={terse || bare || at === 0 ? undefined : label}>
                <div>{cell(row)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
