import type { Category } from "@/lib/bank/category.ts";
import {
  CHILD_BANDS,
  CHILD_SUBJECT_FACES,
  CHILD_SUBJECTS,
  type ChildBand,
  type ChildSubject,
} from "@/lib/bank/taxonomy.ts";

/** A category mixes origins, so each of its generated questions names its own. */
export function childCategory(band: ChildBand, subject: ChildSubject): Category {
  const { name: [ar, en, fa], art, hue } = CHILD_SUBJECT_FACES[subject];
  return {
    id: `${band}-${subject}`,
    name: [ar, en, fa],
    group: "play",
    subject,
    audience: band,
    origin: "written",
    art,
    hue,
  };
}

export const CHILD_CATEGORIES: Category[] = CHILD_BANDS.flatMap((band) =>
  CHILD_SUBJECTS.map((subject) => childCategory(band, subject))
);
