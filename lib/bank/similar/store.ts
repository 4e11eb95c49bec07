export const keys = {
  /** A reviewer's `Decision` on two questions, in either order. */
  decision: (one: string, other: string): Deno.KvKey => ["similar", ...[one, other].sort()],
};
