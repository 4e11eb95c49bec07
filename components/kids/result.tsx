import type { VNode } from "preact";
import { Art } from "@/components/ui/art.tsx";
import type { PlayKey } from "@/content/i18n/kids_play.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import type { ShownResult } from "@/lib/kids/view.ts";
import { range } from "@/lib/platform/list.ts";
import { Thing } from "./step.tsx";
import { type Reading, Voice } from "./voice.tsx";

interface Props {
  result: ShownResult;
  t: Translate<PlayKey>;
  reading: Reading;
}

export function ResultScreen({ result, t, reading }: Props): VNode {
  const { stars, stickers, score, outOfHearts } = result;
  const title = t(outOfHearts ? "out_of_hearts" : "finished");
  const spoken = stickers.length > 0 ? `${title} ${t("new_sticker")}` : title;
  return (
    <section class="card scene-card">
      <div class="won-stars" role="img" aria-label={t("stars", { count: stars })}>
        {range(stars).map((n) => <Art key={n} name="glowing-star" />)}
      </div>
      <div class="asking">
        <Voice text={spoken} lang={t.lang} reading={reading} label={t("listen")} />
        <h2 tabIndex={-1} data-focus>{title}</h2>
      </div>
      {score && <p>{t("score", score)}</p>}
      {stickers.length > 0 && (
        <a class="new-sticker" href="/kids/album">
          <span>{stickers.map((item) => <Thing key={item.art} item={item} t={t} />)}</span>
          <b>{t("new_sticker")}</b>
        </a>
      )}
      <div class="row centre">
        <a class="go quiet" href="/kids">
          <Art name="house" />
          <span>{t("home")}</span>
        </a>
        {outOfHearts
          ? <a class="go" href="/kids/challenge">{t("what_now")}</a>
          : (
            <button type="submit" form="move" name="move" value="again" class="go">
              <Art name="counterclockwise-arrows-button" />
              <span>{t("again")}</span>
            </button>
          )}
      </div>
    </section>
  );
}
