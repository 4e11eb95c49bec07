import { z } from "zod";
import { type Lang, LANGS } from "@/lib/i18n/lang.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { DAY } from "@/lib/platform/clock.ts";
import { momentOf } from "@/lib/platform/wall_clock.ts";
import { tidy } from "@/lib/text/fold.ts";
import { changeOptions, type Notice, type SiteOptions, type SiteServices } from "./options.ts";

export const MAX_NOTICE_LENGTH = 240;
const MOST_NOTICE_DAYS = 366;

const typed = z.string().catch("");

/** The form as it was typed. An empty `ends` means until it is stopped. */
export const noticeFormSchema = z.object({ ar: typed, en: typed, fa: typed, ends: typed });
export type NoticeForm = z.infer<typeof noticeFormSchema>;

export function noticeFrom(form: NoticeForm, now: number, timeZone: string): Notice | Refusal {
  const texts = { ar: tidy(form.ar), en: tidy(form.en), fa: tidy(form.fa) };
  if (LANGS.every((lang) => texts[lang] === "")) return refuse("bad_notice_empty");
  if (LANGS.some((lang) => texts[lang].length > MAX_NOTICE_LENGTH)) {
    return refuse("bad_notice_long", { max: MAX_NOTICE_LENGTH });
  }
  if (form.ends === "") return { texts, endsAt: null };
  const endsAt = momentOf(form.ends, timeZone);
  const fits = endsAt !== null && endsAt > now && endsAt <= now + MOST_NOTICE_DAYS * DAY;
  return fits ? { texts, endsAt } : refuse("bad_notice_end");
}

export function runningNotice({ notice }: SiteOptions, now: number): Notice | null {
  return notice && (notice.endsAt ?? Infinity) > now ? notice : null;
}

/** The reader's language, or else the first that was written. */
export function noticeText({ texts }: Notice, wanted: Lang): { lang: Lang; text: string } {
  const lang = [wanted, ...LANGS].find((lang) => texts[lang] !== "") ?? wanted;
  return { lang, text: texts[lang] };
}

/** With `null`, stops it. */
export function setNotice(
  services: SiteServices,
  actor: string,
  notice: Notice | null,
): Promise<void> {
  return changeOptions(services, {
    actor,
    act: notice ? "notice_posted" : "notice_stopped",
    apply: () => ({ notice }),
    shown: ({ notice }) => notice && { ...notice.texts, endsAt: notice.endsAt },
  });
}
