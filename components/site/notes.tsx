// What the owner tells every visitor.
import type { VNode } from "preact";
import { Art } from "@/components/ui/art.tsx";
import { Sheet } from "@/components/ui/sheet.tsx";
import { SITE } from "@/content/i18n/site.ts";
import { direction } from "@/lib/i18n/lang.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { noticeText } from "@/lib/site/notice.ts";
import type { Notice } from "@/lib/site/options.ts";

export function NoticeToAll({ notice, reader }: { notice: Notice; reader: Reader }): VNode {
  const { lang, text } = noticeText(notice, reader.lang);
  return (
    <>
      <Sheet name="notes" />
      <div class="to-all" role="note" aria-label={translator(SITE, reader)("notice")}>
        <Art name="loudspeaker" />
        <p class="grow" lang={lang} dir={direction(lang)}>{text}</p>
      </div>
    </>
  );
}

export function HouseholdNote({ reader }: { reader: Reader }): VNode {
  const t = translator(SITE, reader);
  return (
    <aside class="household-note" aria-label={t("household")}>
      <Sheet name="notes" />
      <b>{t("household")}:</b> {t("household_note")}
    </aside>
  );
}
