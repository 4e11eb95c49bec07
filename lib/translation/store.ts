export const keys = {
  /** By a fingerprint of what was sent, so an edited question is translated afresh. */
  translation: (lang: string, source: string): Deno.KvKey => ["translation", lang, source],
};
