export const keys = {
  /** Under this, by question: a `Claim`, which expires. */
  claims: (): Deno.KvKey => ["review_claim"],
};
