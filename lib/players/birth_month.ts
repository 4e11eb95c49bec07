import { z } from "zod";

const birthSchema = z.object({
  year: z.string().regex(/^\d{4}$/),
  month: z.string().regex(/^(0?[1-9]|1[0-2])$/),
}).transform(({ year, month }) => `${year}-${month.padStart(2, "0")}`);

/** A form's year and month as "2009-04". `null` if they name no month, or one still to come. */
export function birthMonthFrom(typed: { year: string; month: string }, now: number): string | null {
  const { data: birthMonth } = birthSchema.safeParse(typed);
  return birthMonth && birthMonth <= new Date(now).toISOString().slice(0, 7) ? birthMonth : null;
}
