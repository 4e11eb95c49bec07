import { z } from "zod";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { birthMonthFrom } from "@/lib/players/birth_month.ts";
import { ageAt } from "@/lib/players/profile.ts";
import { latinDigits } from "@/lib/text/fold.ts";
import { MAX_NAME_LENGTH, nameFrom } from "@/lib/text/name.ts";
import { AVATARS, BAND_AGES, bandAt, type Child, type ChildSettings } from "./child.ts";
import { DAILY_MINUTES, PIN_LENGTH } from "./limits.ts";

export type ChildDetails = Pick<Child, "nickname" | "birthMonth" | "avatar">;
export type TypedChild = Record<"nickname" | "year" | "month" | "avatar", string>;

function childBirthFrom(typed: TypedChild, now: number, stored?: string): string | Refusal {
  const birthMonth = birthMonthFrom(typed, now);
  if (!birthMonth) return refuse("bad_child_birth");
  if (birthMonth === stored) return birthMonth;
  if (bandAt({ birthMonth }, now) === "grown") return refuse("bad_child_too_old");
  // A child is welcome from the month of their third birthday, which `ageAt` does not yet count.
  const today = new Date(now);
  const nextMonth = Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + 1);
  return ageAt(birthMonth, nextMonth) < BAND_AGES.babys.from
    ? refuse("bad_child_too_young")
    : birthMonth;
}

/** `stored` is the birth month that the profile has, which stays valid as the child grows. */
export function childDetailsFrom(
  typed: TypedChild,
  now: number,
  stored?: string,
): ChildDetails | Refusal {
  const nickname = nameFrom(typed.nickname);
  if (nickname === null) return refuse("bad_nickname", { max: MAX_NAME_LENGTH });
  const birthMonth = childBirthFrom(typed, now, stored);
  if (birthMonth instanceof Refusal) return birthMonth;
  const { data: avatar } = z.enum(AVATARS).safeParse(typed.avatar);
  return avatar ? { nickname, birthMonth, avatar } : refuse("bad_avatar");
}

const tick = z.literal("yes").optional().transform(Boolean);
const optionalNumber = (schema: z.ZodType<number, number>): z.ZodType<number | null> =>
  z.union([
    z.literal("").optional().transform(() => null),
    z.string().regex(/^\d+$/).transform(Number).pipe(schema),
  ]);
const hour = optionalNumber(z.number().max(23));

const settingsSchema = z.object({
  approvedOnly: tick,
  realWorldTasks: tick,
  challenges: tick,
  speech: tick,
  dailyMinutes: optionalNumber(z.literal(DAILY_MINUTES)),
  quietFrom: hour,
  quietTo: hour,
});

export function childSettingsFrom(fields: Record<string, string>): ChildSettings | Refusal {
  const { data } = settingsSchema.safeParse(fields);
  if (!data) return refuse("bad_request");
  const { quietFrom: from, quietTo: to, ...settings } = data;
  if (from === null && to === null) return { ...settings, quietHours: null };
  if (from === null || to === null || from === to) return refuse("bad_quiet_hours");
  return { ...settings, quietHours: { from, to } };
}

/** The digits of a PIN or a code, typed on any keyboard and grouped in any way. */
export function digitsIn(typed: string): string {
  return latinDigits(typed).replace(/[\s\p{Cf}-]/gu, "");
}

const pinSchema = z.string().regex(/^\d+$/).min(PIN_LENGTH.min).max(PIN_LENGTH.max);

export function newPinFrom(typed: string): string | Refusal {
  const { data: pin } = pinSchema.safeParse(digitsIn(typed));
  if (!pin) return refuse("bad_pin", PIN_LENGTH);
  const isEasy = new Set(pin).size === 1 || "01234567890 09876543210".includes(pin);
  return isEasy ? refuse("bad_pin_easy") : pin;
}
