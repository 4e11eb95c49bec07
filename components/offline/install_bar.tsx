import { asset } from "fresh/runtime";
import type { VNode } from "preact";
import { Icon } from "@/components/ui/art.tsx";
import { Steps } from "@/components/ui/steps.tsx";
import { INSTALL } from "@/content/i18n/install.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";

/** Hidden until `lib/app_cache/install.ts` finds a way to install. */
export function InstallBar({ reader }: { reader: Reader }): VNode {
  const t = translator(INSTALL, reader);
  return (
    <section id="install" class="panel stack install" aria-label={t("title")}>
      <div class="row">
        <img src={asset("/logo.svg")} alt="" width={38} height={38} />
        <b class="grow">{t("title")}</b>
        <button type="button" class="button primary" value="install">{t("install")}</button>
        <button type="button" class="button round" value="dismiss" aria-label={t("dismiss")}>
          <Icon name="xmark" />
        </button>
      </div>
      <Steps steps={["step_1", "step_2"]} t={t} />
    </section>
  );
}
