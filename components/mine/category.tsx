import type { VNode } from "preact";
import { Art, hueStyle, Icon } from "@/components/ui/art.tsx";
import { Choices, Field } from "@/components/ui/form.tsx";
import { MINE } from "@/content/i18n/mine.ts";
import { MAX_CATEGORY_NAME } from "@/lib/bank/import/limits.ts";
import { type Face, LOOK_NAMES } from "@/lib/bank/mine/categories.ts";
import { readinessOf } from "@/lib/bank/mine/readiness.ts";
import type { Shelf } from "@/lib/bank/shelf.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";

interface Props {
  shelf: Shelf;
  reader: Reader;
}

function Standing({ shelf, reader }: Props): VNode {
  const t = translator(MINE, reader);
  const [{ missing }, count] = [readinessOf(shelf), shelf.questions.length];
  return (
    <p class="muted">
      {count > 0 ? t("questions", { count }) : t("no_questions")}
      <br />
      {missing > 0 ? t("missing", { count: missing }) : (
        <>
          <Icon name="check" /> {t("ready")}
        </>
      )}
    </p>
  );
}

export function CategoryTile({ shelf, reader }: Props): VNode {
  const { id, art, hue, name: [name] } = shelf.category;
  return (
    <a class="banner hued own-tile" style={hueStyle(hue)} href={`/mine/${id}`}>
      <Art name={art} />
      <div class="grow">
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <Standing shelf={shelf} reader={reader} />
      </div>
    </a>
  );
}

export function CategoryBanner({ shelf, reader }: Props): VNode {
  const t = translator(MINE, reader);
  const { id, art, hue, name: [name] } = shelf.category;
  const { missing, suitsPhones } = readinessOf(shelf);
  return (
    <div class="banner hued own-banner" style={hueStyle(hue)}>
      <Art name={art} />
      <div class="grow">
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <Standing shelf={shelf} reader={reader} />
      </div>
      {(missing === 0 || suitsPhones) && (
        <div class="row plays">
          {missing === 0 && (
            <a class="button primary" href={`/board?category=${id}`}>
              <Icon name="tv" />
              {t("play_board")}
            </a>
          )}
          {suitsPhones && (
            <a class="button toned tone-1" href={`/quiz?category=${id}`}>
              <Icon name="play" />
              {t("play_quiz")}
            </a>
          )}
        </div>
      )}
    </div>
  );
}

export function NameField({ reader, name }: { reader: Reader; name: string }): VNode {
  const t = translator(MINE, reader);
  return (
    <Field
      label={t("name")}
      name="name"
      value={name}
      placeholder={t("name_example")}
      maxLength={MAX_CATEGORY_NAME}
      required
    />
  );
}

export function FaceForm({ reader, face }: { reader: Reader; face: Face }): VNode {
  const t = translator(MINE, reader);
  return (
    <form class="stack even looks" method="post">
      <NameField reader={reader} name={face.name} />
      <Choices
        legend={t("look")}
        name="look"
        values={LOOK_NAMES}
        chosen={face.look ?? "party-popper"}
        label={(look) => <Art name={look} alt={t(look)} lazy />}
      />
      <button type="submit" class="button primary">{t("save")}</button>
    </form>
  );
}
