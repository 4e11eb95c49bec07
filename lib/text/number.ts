import { z } from "zod";
import { latinDigits } from "./fold.ts";

/** A decimal number as a person types it, in any of the three languages' digits. */
export const typedNumber = z.string()
  .transform((text) => latinDigits(text.trim()).replace("٫", ".").replace("−", "-"))
  .pipe(z.string().regex(/^[+-]?\d{1,12}(\.\d{1,6})?$/))
  .transform(Number);
