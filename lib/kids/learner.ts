import type { Audience } from "@/lib/bank/taxonomy.ts";
import type { Lang } from "@/lib/i18n/lang.ts";

export type ChildBand = Exclude<Audience, "adult">;

/** All that the worlds need to know of a child. */
export interface Learner {
  id: string;
  band: ChildBand;
  lang: Lang;
  /** The parent allows only questions that a person has approved. */
  approvedOnly: boolean;
}
