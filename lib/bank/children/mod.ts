import { questionLineSchema } from "@/lib/bank/question.ts";
import type { ShelfLine } from "@/lib/bank/shelf.ts";
import { readContent } from "@/lib/platform/content.ts";
import { lineOf } from "./draft.ts";
import { factDrafts } from "./facts.ts";
import { BABYS_NUMBERS } from "./makers/babys_numbers.ts";
import { BABYS_COLOURS, JUNIORS_COLOURS, KIDS_COLOURS } from "./makers/colours.ts";
import { JUNIORS_FOCUS } from "./makers/focus.ts";
import { JUNIORS_GEOMETRY } from "./makers/geometry.ts";
import { JUNIORS_NUMBERS } from "./makers/juniors_numbers.ts";
import { KIDS_NUMBERS } from "./makers/kids_numbers.ts";
import { draftsOf, type Maker } from "./makers/maker.ts";
import { BABYS_MEMORY, JUNIORS_MEMORY, KIDS_MEMORY } from "./makers/memory.ts";
import { naming } from "./makers/naming.ts";
import { JUNIORS_STORIES, KIDS_STORIES } from "./makers/stories.ts";

const MAKERS: Record<string, Maker[]> = {
  "babys-colours": BABYS_COLOURS,
  "babys-numbers": BABYS_NUMBERS,
  "babys-animals": naming("animal", ["animal", "bird", "sea", "bug"], 50, 20),
  "babys-explorer": naming("world", ["nature", "vehicle", "fruit", "vegetable"], 45, 15),
  "babys-art": naming("craft", ["music", "craft", "toy"], 25, 18),
  "babys-memory": BABYS_MEMORY,
  "kids-colours": KIDS_COLOURS,
  "kids-numbers": [...KIDS_NUMBERS, ...KIDS_STORIES],
  "kids-memory": KIDS_MEMORY,
  "juniors-colours": [...JUNIORS_COLOURS, ...JUNIORS_GEOMETRY],
  "juniors-numbers": [...JUNIORS_NUMBERS, ...JUNIORS_STORIES],
  "juniors-memory": [...JUNIORS_MEMORY, ...JUNIORS_FOCUS],
};

/** These have no file in `content/children/`. */
const ALL_GENERATED = /-(numbers|memory)$|^(babys|kids)-colours$/;

/** The questions of a children's category: written, from fact tables, and procedural. */
export function childQuestions(category: string): ShelfLine[] {
  const made = (MAKERS[category] ?? []).flatMap(draftsOf);
  return [
    ...ALL_GENERATED.test(category)
      ? []
      : readContent(`children/${category}.jsonl`, questionLineSchema),
    ...factDrafts(category).map((draft) => lineOf(category, "facts", draft)),
    ...made.map((draft) => lineOf(category, "procedural", draft)),
  ];
}
