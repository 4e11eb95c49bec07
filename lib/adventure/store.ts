export const keys = {
  /** What the staff have changed in the stage table. */
  table: (): Deno.KvKey => ["stage_table"],
};
