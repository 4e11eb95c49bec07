import { z } from "zod";
import type { Lang } from "@/lib/i18n/lang.ts";

export const userSchema = z.object({
  id: z.int().positive(),
  first_name: z.string().default(""),
  language_code: z.string().optional(),
});

export type TelegramUser = z.infer<typeof userSchema>;

/** Many who read Arabic or Persian keep Telegram in English, so their device has a say too. */
export function langOf({ language_code: tag }: TelegramUser, ofDevice?: Lang): Lang {
  const lang = tag?.toLowerCase().split("-")[0];
  if (lang === "ar" || lang === "fa") return lang;
  return ofDevice ?? (lang ? "en" : "ar");
}
