import type { VNode } from "preact";
import { Art, hueStyle } from "@/components/ui/art.tsx";
import { Fact } from "@/components/ui/page.tsx";
import { FAMILY } from "@/content/i18n/family.ts";
import { CHILD_BANDS, type ChildBand } from "@/lib/bank/taxonomy.ts";
import { BAND_AGES } from "@/lib/family/child.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";

export const FAMILY_HUE = 320;
export const BAND_LOOKS: Record<ChildBand | "grown", { art: string; hue: number }> = {
  babys: { art: "hatching-chick", hue: 335 },
  kids: { art: "desert-island", hue: 205 },
  juniors: { art: "rocket", hue: 260 },
  grown: { art: "birthday-cake", hue: 20 },
};

const PROMISES = [["safe", "shield"], ["little", "locked"], ["follow", "clipboard"]] as const;
const NOTICE = [
  ["stored", "card-file-box"],
  ["seen", "eyes"],
  ["checked", "robot"],
  ["rights", "balance-scale"],
] as const;

interface Props {
  reader: Reader;
}

/** The home page's way in. */
export function FamilyDoor({ reader }: Props): VNode {
  const t = translator(FAMILY, reader);
  return (
    <a class="banner hued plain" style={hueStyle(FAMILY_HUE)} href="/family">
      <Art name="teddy-bear" lazy />
      <div class="grow">
        <h2>{t("door")}</h2>
        <p>{t("door_is")}</p>
      </div>
    </a>
  );
}

export function Worlds({ reader }: Props): VNode {
  const t = translator(FAMILY, reader);
  return (
    <ul class="worlds">
      {CHILD_BANDS.map((band) => (
        <li key={band} class="banner hued" style={hueStyle(BAND_LOOKS[band].hue)}>
          <Art name={BAND_LOOKS[band].art} />
          <div class="grow">
            <h2>{t(band)}</h2>
            <b>{t("ages", BAND_AGES[band])}</b>
            <p>{t(`${band}_is`)}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}

export function Promises({ reader }: Props): VNode {
  const t = translator(FAMILY, reader);
  return (
    <>
      {PROMISES.map(([key, art]) => <Fact key={key} art={art} name={t(key)}>{t(`${key}_is`)}
      </Fact>)}
    </>
  );
}

/** What a parent agrees to. A change to its meaning needs a new `CONSENT_VERSION`. */
export function ConsentNotice({ reader }: Props): VNode {
  const t = translator(FAMILY, reader);
  return (
    <>
      {NOTICE.map(([key, art]) => (
        <Fact key={key} art={art} name={t(`notice_${key}`)}>{t(`notice_${key}_is`)}</Fact>
      ))}
    </>
  );
}
