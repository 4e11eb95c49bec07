import { page } from "fresh";
import { asset } from "fresh/runtime";
import { Heading, Page } from "@/components/ui/page.tsx";
import { CREDITS, TMDB_NOTICE } from "@/content/credits.ts";
import { GUIDE } from "@/content/i18n/guide.ts";
import { SITE } from "@/content/i18n/site.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { define, dress } from "@/lib/web/define.ts";

export const handler = define.handlers({
  GET(ctx) {
    dress(ctx, translator(SITE, ctx.state.reader)("credits"));
    return page(null);
  },
});

export default define.page(({ state: { reader }, url }) => {
  const t = translator(GUIDE, reader);
  return (
    <Page reader={reader} url={url} width="reading">
      <Heading art="bouquet" title={translator(SITE, reader)("credits")} lead={t("credits_lead")} />
      <p class="panel">{t("credits_questions")}</p>
      <div class="tiles">
        {CREDITS.map(([kind, name, terms, href]) => (
          <a key={name} class="panel plain" href={href} rel="noreferrer">
            {terms === TMDB_NOTICE && (
              <img src={asset("/tmdb.svg")} alt="" width={48} height={48} />
            )}
            <p class="muted">{t(`credit_${kind}`)}</p>
            <p>
              <b>
                <bdi lang="en">{name}</bdi>
              </b>
            </p>
            <small>
              <bdi lang="en">{terms}</bdi>
            </small>
          </a>
        ))}
      </div>
    </Page>
  );
});
