import { page } from "fresh";
import { AdminPage } from "@/components/admin/page.tsx";
import { Pager } from "@/components/admin/pager.tsx";
import { Table } from "@/components/admin/table.tsx";
import { categoryNames, StateChips } from "@/components/content/chips.tsx";
import { Done } from "@/components/admin/done.tsx";
import { Answer, Asked } from "@/components/content/wordings.tsx";
import { CONTENT } from "@/content/i18n/content.ts";
import { PICTURE_DESK } from "@/content/i18n/picture_desk.ts";
import { QUESTION_TERMS } from "@/content/i18n/question_terms.ts";
import { workingContent } from "@/lib/content/content.ts";
import { picturePath } from "@/lib/content/paths.ts";
import { everyCategory } from "@/lib/content/whole_bank.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { pictureLibrary } from "@/lib/media/pictures.ts";
import { dressDesk } from "@/lib/web/content.ts";
import { define } from "@/lib/web/define.ts";
import { pageOf } from "@/lib/web/paging.ts";

const SHOWN = 12;

export const handler = define.handlers({
  async GET(ctx) {
    const { services, reader } = ctx.state;
    const categories = await everyCategory(services.bank);
    dressDesk(ctx, translator(PICTURE_DESK, reader)("title"));
    return page({ ...await pictureLibrary(services), categories });
  },
});

export default define.page<typeof handler>(({ data, state, url }) => {
  const { reader } = state;
  const t = translator(PICTURE_DESK, reader);
  const term = translator(QUESTION_TERMS, reader);
  const names = categoryNames(data.categories, reader);
  const wanting = pageOf(data.wanting, SHOWN, url, "wanting");
  const stored = pageOf(data.stored, SHOWN, url, "stored");
  return (
    <AdminPage state={state} url={url} title={t("title")}>
      <Done url={url} t={translator(CONTENT, reader)} />
      <h2>{t("wanting", { count: data.wanting.length })}</h2>
      {data.wanting.length === 0 ? <p class="panel">{t("none_wanting")}</p> : (
        <Table
          terse
          caption={term("wants_picture")}
          rows={wanting.rows}
          columns={[
            {
              label: term("text"),
              cell: (one) => (
                <span class="question-link">
                  <Asked content={workingContent(one)} reader={reader} />
                  <Answer content={workingContent(one)} reader={reader} />
                </span>
              ),
            },
            { label: term("category"), cell: (one) => <bdi>{names.get(one.category)}</bdi> },
            {
              label: t("choose"),
              bare: true,
              cell: (one) => <a class="button" href={picturePath(one)}>{t("choose")}</a>,
            },
          ]}
        />
      )}
      <Pager {...wanting.links} reader={reader} />
      <h2>{t("stored", { count: data.stored.length })}</h2>
      {data.stored.length === 0 && <p class="panel">{t("none_stored")}</p>}
      <ul class="tiles">
        {stored.rows.map(({ question, picture: { src, credit } }) => (
          <li key={src}>
            <a class="panel plain stack stored-picture" href={picturePath(question)}>
              <img src={src} alt="" loading="lazy" />
              <b>
                <Asked content={question} reader={reader} />
              </b>
              <span class="muted">
                <bdi>{names.get(question.category)}</bdi> ·{" "}
                <bdi>{credit?.text ?? t("no_credit")}</bdi>
              </span>
              <span class="chips">
                <StateChips question={question} reader={reader} />
              </span>
            </a>
          </li>
        ))}
      </ul>
      <Pager {...stored.links} reader={reader} />
    </AdminPage>
  );
});
