import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { birthMonthFrom } from "@/lib/players/birth_month.ts";
import { ACCOUNT_AGE, ageAt } from "@/lib/players/profile.ts";
import { MAX_NAME_LENGTH, nameFrom } from "@/lib/text/name.ts";
import { isRude } from "@/lib/text/rude.ts";
import { OLDEST_AGE } from "./limits.ts";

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
  const birthMonth = birthMonthFrom(typed, now);
  if (!birthMonth || ageAt(birthMonth, now) > OLDEST_AGE) return refuse("bad_birth_month");
  if (ageAt(birthMonth, now) < ACCOUNT_AGE) return refuse("too_young");
  const name = accountName(typed.name);
  return name instanceof Refusal ? name : { name, birthMonth };
}
