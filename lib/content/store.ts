export const keys = {
  /** Under this, by revision: each `Version` of a question. */
  versions: (question: string): Deno.KvKey => ["question_version", question],
  allVersions: (): Deno.KvKey => ["question_version"],
  /** Under this, as `[…, question, revision]`: the versions that name a member of staff. */
  savedBy: (player: string): Deno.KvKey => ["question_saved_by", player],
  /** Under this, by id: an `ImportRecord`. */
  imports: (): Deno.KvKey => ["bank_import"],
  /** Under this, by number: the chunks of a file that was read and waits to be accepted. */
  preview: (token: string): Deno.KvKey => ["bank_import_preview", token],
};

export function ownedBy(player: string): Deno.KvKey[] {
  return [keys.savedBy(player)];
}
