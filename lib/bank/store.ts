export const keys = {
  /** The facts that a player has met in one deck: a `Uint32Array` of hashes, oldest first. */
  seen: (player: string, deck: string): Deno.KvKey => ["seen", player, deck],
  /** What follows `seen`, until there is enough to be worth rewriting that. */
  seenLately: (player: string, deck: string): Deno.KvKey => ["seen", player, deck, "lately"],
  /** Under this, by shard: when a player was shown each fact of the last 30 days. */
  shown: (player: string): Deno.KvKey => ["shown", player],
  /** Under this, by a fact's hash: its `Hold`. */
  holds: (): Deno.KvKey => ["hold"],
  /** A `StoredCategory`. Every change to its questions rewrites it, so its version is theirs. */
  ownCategory: (id: string): Deno.KvKey => ["own_category", id],
  /** Under this, by id: a `StoredCategory` for each part of the shared bank that was imported to. */
  sharedCategories: (): Deno.KvKey => ["shared_category"],
  /** The ids of a player's own categories, newest first. */
  categoriesOf: (player: string): Deno.KvKey => ["categories_of", player],
  /** Under this, by id: a stored category's `QuestionLine`s. */
  questionsIn: (category: string): Deno.KvKey => ["question", category],
  questions: (): Deno.KvKey => ["question"],
  /** `true` while the site plays only what a person approved. */
  approvedOnly: (): Deno.KvKey => ["approved_only"],
  /** A `KvU64`: how many players picked one option of one version of a question. */
  picks: (
    id: string,
    version: number,
    option: number,
  ): Deno.KvKey => ["picks", id, version, option],
  /** Set by the process that counted the answers of one reveal in a room. */
  counted: (event: string): Deno.KvKey => ["picks_counted", event],
  /** Under this, by question: a `Doubted`. */
  doubts: (): Deno.KvKey => ["doubt"],
  /** Set once a reviewer has stood by a doubted question. */
  trusted: (
    id: string,
    version: number,
    level: string,
  ): Deno.KvKey => ["trusted", id, version, level],
  /** Under this, by number: the chunks of an uploaded picture. */
  upload: (id: string): Deno.KvKey => ["upload", id],
  uploads: (): Deno.KvKey => ["upload"],
  /** Under this, by id: when a sweep first found that nothing shows an upload. */
  unusedUploads: (): Deno.KvKey => ["upload_unused"],
  /** The file that a player last uploaded for import, and under it the chunks of its reading. */
  preview: (player: string): Deno.KvKey => ["import_preview", player],
};

export function ownedBy(player: string): Deno.KvKey[] {
  return [["seen", player], keys.shown(player), keys.categoriesOf(player), keys.preview(player)];
}
