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
  const link = `${origin}/duels/join/${invite}`;
  return (
    <section class="panel stack invitation">
      <label class="field">
        <span>{t("invite")}</span>
        <input
          class="input"
          dir="ltr"
          readOnly
          value={link}
          data-invitation
        />
      </label>
      <a class="button primary" href={link} data-share>
        <Icon name="link" /> {t("share")}
      </a>
    </section>
  );
}
