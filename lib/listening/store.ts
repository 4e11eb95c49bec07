export const keys = {
  /** Whether a streamed category's service answered its last probe. */
  reach: (category: string, base: string): Deno.KvKey => ["stream_reach", category, base],
  previews: (artist: string): Deno.KvKey => ["song_previews", artist],
};
