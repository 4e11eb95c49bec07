import type { VNode } from "preact";
import { FileField } from "@/components/ui/file_field.tsx";
import { Field } from "@/components/ui/form.tsx";
import type { OwnerWords } from "@/content/i18n/owner.ts";
import { MAX_PICTURE_MEGABYTES } from "@/lib/bank/uploads/limits.ts";
import { type Flair, MAX_TAG_LENGTH, PORTRAIT_SIDE } from "@/lib/site/tags.ts";
import { Flaired } from "./flair.tsx";

export const TAGS_PATH = "/admin/settings/tags";

export interface Tagged {
  player: string;
  name: string;
  flair?: Flair;
}

function TagField({ t, text }: { t: OwnerWords; text: string }): VNode {
  return (
    <>
      <div class="admin-filters">
        <Field label={t("tag")} name="text" value={text} />
        <button type="submit" class="button primary">{t("save")}</button>
      </div>
      <small class="muted">{t("tag_help", { max: MAX_TAG_LENGTH })}</small>
    </>
  );
}

/** `typed` is what a refused form held. */
export function OwnFlair({ t, own, typed }: { t: OwnerWords; own: Tagged; typed?: string }): VNode {
  return (
    <section class="panel stack">
      <h2>{t("yours")}</h2>
      <p class="flair-sample">
        <Flaired {...own} />
      </p>
      <form method="post" action={TAGS_PATH}>
        <input type="hidden" name="player" value={own.player} />
        <TagField t={t} text={typed ?? own.flair?.tag ?? ""} />
      </form>
      <form method="post" action={TAGS_PATH} enctype="multipart/form-data" class="stack">
        <div>
          <FileField
            label={t("picture")}
            action={t("choose_file")}
            name="picture"
            accept="image/*"
            required
          />
          <small class="muted">
            {t("picture_help", { side: PORTRAIT_SIDE, megabytes: MAX_PICTURE_MEGABYTES })}
          </small>
        </div>
        <div class="row">
          <button type="submit" class="button primary">{t("upload")}</button>
          {own.flair?.portrait && (
            <button type="submit" name="remove" value="1" class="button" formNoValidate>
              {t("remove_picture")}
            </button>
          )}
        </div>
      </form>
    </section>
  );
}

interface FormProps {
  t: OwnerWords;
  /** Whom the form is for; without them, it asks. */
  chosen?: Tagged;
  typed?: { player: string; text: string };
}

export function TagForm({ t, chosen, typed }: FormProps): VNode {
  return (
    <form method="post" action={TAGS_PATH} class="panel stack" id="tag">
      <h2>{t("tag_someone")}</h2>
      {chosen
        ? (
          <p class="flair-sample">
            <input type="hidden" name="player" value={chosen.player} />
            <Flaired {...chosen} />
          </p>
        )
        : <Field label={t("who")} name="player" value={typed?.player} required />}
      <div>
        <TagField t={t} text={typed?.text ?? chosen?.flair?.tag ?? ""} />
      </div>
    </form>
  );
}

export function TagList({ t, tagged }: { t: OwnerWords; tagged: Tagged[] }): VNode {
  return (
    <section class="panel stack">
      <h2>{t("tagged")}</h2>
      {tagged.length === 0 ? <p class="muted">{t("none_tagged")}</p> : (
        <ul class="lines">
          {tagged.map((one) => (
            <li key={one.player}>
              <p class="grow">
                <Flaired {...one} />
              </p>
              <form method="post" action={TAGS_PATH} class="row">
                <input type="hidden" name="text" value="" />
                <a class="button" href={`${TAGS_PATH}?player=${one.player}`}>{t("change")}</a>
                <button type="submit" name="player" value={one.player} class="button">
                  {t("remove")}
                </button>
              </form>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
