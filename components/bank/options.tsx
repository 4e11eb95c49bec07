import type { VNode } from "preact";
import { classes } from "@/components/ui/classes.ts";
import type { Media } from "@/lib/bank/question.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import type { Translate } from "@/lib/i18n/translate.ts";

/** In characters. Short options stand two by two on a phone, and long ones are set smaller. */
const LENGTH = { short: 12, shortUnderPicture: 26, long: 26 };

/** The class of a question's list of options, which depends on the longest. */
export function optionsClass(options: string[], { picture }: Pick<Media, "picture">): string {
  const longest = Math.max(...options.map(({ length }) => length));
  const isShort = longest <= (picture ? LENGTH.shortUnderPicture : LENGTH.short);
  return classes("options", isShort && "is-short", longest > LENGTH.long && "is-long");
}

interface TextProps {
  text: string;
  /** The question's language, which need not be the reader's. */
  lang: Lang;
  t: Pick<Translate<never>, "digits">;
}

export function OptionText({ text, lang, t }: TextProps): VNode {
  return (
    <span class="grow">
      <bdi lang={lang}>{t.digits(text, lang)}</bdi>
    </span>
  );
}
