export const keys = {
  /** Under this, oldest first: `[…, at, id]` for each `AuditEntry`. */
  log: (): Deno.KvKey => ["audit"],
  /** Under this, the same `[…, at, id]` for each entry with that actor or target. */
  about: (subject: string): Deno.KvKey => ["audit_about", subject],
};
