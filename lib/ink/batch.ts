import { z, type ZodType } from "zod";
import { MAX_MARKS_PER_BATCH, MAX_PEN_LENGTH, MAX_POINTS_PER_LINE, WEIGHTS } from "./limits.ts";
import { type Batch, COLOR_NAMES, type Mark, SHEET, WIDTHS } from "./marks.ts";

const color = z.enum(COLOR_NAMES);
const point = z.tuple([z.int().min(0).lt(SHEET.width), z.int().min(0).lt(SHEET.height)]);

const markSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("line"),
    color,
    width: z.literal(WIDTHS),
    points: z.array(point).min(1).max(MAX_POINTS_PER_LINE),
    joins: z.boolean().optional(),
  }),
  z.object({ type: z.literal("fill"), color, point }),
  z.object({ type: z.literal("undo") }),
  z.object({ type: z.literal("clear") }),
]);

export const batchSchema: ZodType<Batch> = z.object({
  seq: z.int().min(0),
  pen: z.string().max(MAX_PEN_LENGTH).default(""),
  marks: z.array(markSchema).min(1).max(MAX_MARKS_PER_BATCH),
});

function markWeight(mark: Mark): number {
  if (mark.type !== "line") return WEIGHTS[mark.type];
  return mark.points.reduce((weight, [x, y], index) => {
    const [fromX, fromY] = mark.points[index - 1] ?? [x, y];
    return weight + WEIGHTS.point + WEIGHTS.perUnitOfLength * Math.hypot(x - fromX, y - fromY);
  }, 0);
}

export function weightOf({ marks }: Batch): number {
  return marks.reduce((weight, mark) => weight + markWeight(mark), 0);
}
