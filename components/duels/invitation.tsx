import type { VNode } from "preact";
import { Icon } from "@/components/ui/art.tsx";
import { DUELS } from "@/content/i18n/duels.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";

interface Props {
  origin: string;
  invite: string;
  reader: Reader;
}

/** The link that seats a friend in a duel. */
export function Invitation({ origin, invite, reader }: Props): VNode {
  const t = translator(DUELS, reader);
  return (
    <section class="panel stack invitation">
      <label class="field">
        <span>{t("invite")}</span>
        <input
          class="input"
          dir="ltr"
          readOnly
          value={`${origin}/duels/join/${invite}`}
          data-invitation
        />
      </label>
      <button type="button" class="button primary" data-share>
        <Icon name="link" /> {t("share")}
      </button>
    </section>
  );
}
