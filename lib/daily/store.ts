export const keys = {
  /** A day's questions, as a list of `Card`s. */
  set: (day: string): Deno.KvKey => ["daily_set", day],
};
