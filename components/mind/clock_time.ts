import type { Translate } from "@/lib/i18n/translate.ts";

/** As 4:07, or 1:04:07 from an hour on. */
export function clockTime(seconds: number, { digits }: Pick<Translate, "digits">): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = [...hours > 0 ? [hours] : [], minutes, seconds % 60];
  return digits(parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":"));
}
