import { z } from "zod";
import { CHILD_BANDS, CHILD_SUBJECTS, GROUPS, SUBJECTS } from "./taxonomy.ts";

export const categorySchema = z.strictObject({
  id: z.string().regex(/^[a-z0-9-]+$/),
  name: z.tuple([z.string().min(1), z.string().min(1), z.string().min(1)]),
  group: z.enum(GROUPS),
  subject: z.enum([...SUBJECTS, ...CHILD_SUBJECTS]),
  /** The band of a children's category. With none, it is for 13 and over. */
  audience: z.enum(CHILD_BANDS).optional(),
  origin: z.enum(["written", "facts", "procedural", "host", "imported"]),
  /** The name of a Fluent Emoji picture. */
  art: z.string(),
  /** The colour, as an angle on the colour wheel. */
  hue: z.int().min(0).max(359),
  /** `charades` is acted out and `listening` is heard: neither suits a quiz on phones. */
  kind: z.enum(["charades", "listening"]).optional(),
});

export type Category = z.infer<typeof categorySchema>;

/** What a screen needs of a category. */
export type CategoryFace = Pick<Category, "id" | "name" | "art" | "hue" | "kind">;

export function faceOf({ id, name, art, hue, kind }: Category): CategoryFace {
  return kind ? { id, name, art, hue, kind } : { id, name, art, hue };
}
