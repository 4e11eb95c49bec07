import { z } from "zod";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { ACCOUNT_AGE, ageAt } from "@/lib/players/profile.ts";
import { MAX_NAME_LENGTH, nameFrom } from "@/lib/text/name.ts";
import { isRude } from "@/lib/text/rude.ts";
import { OLDEST_AGE } from "./limits.ts";

const birthSchema = z.object({
  year: z.string().regex(/^\d{4}$/),
  month: z.string().regex(/^(0?[1-9]|1[0-2])$/),
});

export interface TypedDetails {
  name: string;
  year: string;
  month: string;
}

export interface Details {
  name: string;
  birthMonth: string | null;
}

export function accountName(typed: string): string | Refusal {
  const name = nameFrom(typed);
  if (name === null) return refuse("bad_name", { max: MAX_NAME_LENGTH });
  return isRude(name) ? refuse("name_rude") : name;
}

/** Age comes first, so that a child is not asked to mend a form that will be refused anyway. */
export function detailsFrom(typed: TypedDetails, now: number): Details | Refusal {
  const { data: birth } = birthSchema.safeParse(typed);
  if (!birth) return refuse("bad_birth_month");
  const birthMonth = `${birth.year}-${birth.month.padStart(2, "0")}`;
  const age = ageAt(birthMonth, now);
  const isToCome = birthMonth > new Date(now).toISOString().slice(0, 7);
  if (isToCome || age > OLDEST_AGE) return refuse("bad_birth_month");
  if (age < ACCOUNT_AGE) return refuse("too_young");
  const name = accountName(typed.name);
  return name instanceof Refusal ? name : { name, birthMonth };
}
