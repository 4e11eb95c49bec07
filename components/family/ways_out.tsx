import type { VNode } from "preact";
import { Art } from "@/components/ui/art.tsx";
import { FAMILY } from "@/content/i18n/family.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";

/** The gate, and on a device with siblings the picker. */
export function WaysOut({ reader, canPick }: { reader: Reader; canPick?: boolean }): VNode {
  const t = translator(FAMILY, reader);
  return (
    <div class="row centre">
      {canPick && (
        <a class="button" href="/kids/pick">
          <Art name="counterclockwise-arrows-button" />
          {t("pick_other")}
        </a>
      )}
      <a class="button" href="/kids/gate">
        <Art name="locked" />
        {t("gate")}
      </a>
    </div>
  );
}
