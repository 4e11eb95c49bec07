import type { ChildBand } from "@/lib/bank/taxonomy.ts";
import type { Lang } from "@/lib/i18n/lang.ts";

/** All that the worlds need to know of a child. */
export interface Learner {
  id: string;
  band: ChildBand;
  lang: Lang;
  /** The parent allows only questions that a person has approved. */
  approvedOnly: boolean;
}
