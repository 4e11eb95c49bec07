import { createHmac } from "node:crypto";
import { z } from "zod";
import { SECOND } from "@/lib/platform/clock.ts";
import { parseJson } from "@/lib/platform/json.ts";
import { isSameSecret } from "@/lib/platform/secret.ts";
import { INIT_DATA } from "./limits.ts";
import { type TelegramUser, userSchema } from "./user.ts";

const launchSchema = z.object({
  auth_date: z.string().regex(/^\d{1,12}$/).transform((seconds) => Number(seconds) * SECOND),
  user: z.string().transform(parseJson).pipe(userSchema),
});

/** The user whom Telegram vouches for. `null` when the data is altered, stale or malformed. */
export function userFromInitData(text: string, botToken: string, now: number): TelegramUser | null {
  if (text.length > INIT_DATA.mostLength) return null;
  const pairs = [...new URLSearchParams(text)];
  const { hash = "", ...fields } = Object.fromEntries(pairs);
  const lines = Object.keys(fields).sort().map((name) => `${name}=${fields[name]}`);
  // A field that is given twice could be checked in one form and read in another.
  if (lines.length !== pairs.length - 1) return null;
  const secret = createHmac("sha256", "WebAppData").update(botToken).digest();
  const expected = createHmac("sha256", secret).update(lines.join("\n")).digest("hex");
  const launch = isSameSecret(hash, expected) ? launchSchema.safeParse(fields).data : undefined;
  if (!launch) return null;
  const age = now - launch.auth_date;
  return age <= INIT_DATA.lifeMs && age >= -INIT_DATA.clockSkewMs ? launch.user : null;
}
