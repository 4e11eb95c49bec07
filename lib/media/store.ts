export const keys = {
  /** Under this, by the path of its upload: a `TmdbCopy`. */
  tmdbCopies: (): Deno.KvKey => ["tmdb_copy"],
};
