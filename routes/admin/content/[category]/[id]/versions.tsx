import { page } from "fresh";
import { AdminPage } from "@/components/admin/page.tsx";
import { Pager } from "@/components/admin/pager.tsx";
import { VersionCard } from "@/components/content/version_card.tsx";
import { langFor } from "@/components/content/wordings.tsx";
import { Empty } from "@/components/ui/page.tsx";
import { CONTENT } from "@/content/i18n/content.ts";
import { workingContent } from "@/lib/content/content.ts";
import { VERSIONS_SHOWN } from "@/lib/content/limits.ts";
import { questionPath } from "@/lib/content/paths.ts";
import { contentAt } from "@/lib/content/restore.ts";
import { furthestFor, saveContent } from "@/lib/content/save.ts";
import { versionsOf } from "@/lib/content/versions.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { namesOf } from "@/lib/players/profile.ts";
import { readForm } from "@/lib/web/body.ts";
import {
  dressDesk,
  namedQuestion,
  revisionSchema,
  savedPath,
  stafferOf,
} from "@/lib/web/content.ts";
import { define, seeOther } from "@/lib/web/define.ts";
import { orRefuse } from "@/lib/web/problems.ts";

export const handler = define.handlers({
  async GET(ctx) {
    const { services: { kv }, reader } = ctx.state;
    const { question } = await namedQuestion(ctx);
    const from = revisionSchema.parse(ctx.url.searchParams.get("from"));
    const versions = await versionsOf(kv, question.id, from < 0 ? undefined : from);
    const names = await namesOf(kv, versions.flatMap(({ by }) => by ?? []));
    dressDesk(ctx, translator(CONTENT, reader)("versions"));
    return page({ question, versions, names });
  },

  async POST(ctx) {
    const { services } = ctx.state;
    const { question } = await namedQuestion(ctx);
    const fields = await readForm(ctx.req);
    const wanted = revisionSchema.parse(fields.get("restore"));
    const content = orRefuse(await contentAt(services, question.id, wanted) ?? refuse("not_found"));
    const staffer = stafferOf(ctx.state);
    const to = furthestFor(staffer, question);
    const revision = revisionSchema.parse(fields.get("revision"));
    const order = { category: question.category, id: question.id, revision, content, to };
    return seeOther(ctx, savedPath(orRefuse(await saveContent(services, staffer, order)), to));
  },
});

export default define.page<typeof handler>(
  ({ data: { question, versions, names }, state, url }) => {
    const { reader, services: { settings } } = state;
    const t = translator(CONTENT, reader);
    const newest = workingContent(question);
    const back = <a class="button" href={questionPath(question)}>{t("to_question")}</a>;
    const lead = newest[langFor(newest, reader.lang)]?.text;
    return (
      <AdminPage
        state={state}
        url={url}
        title={t("versions")}
        lead={`\u2068${lead}\u2069`}
        actions={back}
      >
        {versions.length === 0 && (
          <Empty art="scroll">
            <p>{t("no_versions")}</p>
          </Empty>
        )}
        <ol class="stack">
          {versions.slice(0, VERSIONS_SHOWN).map((version, n) => (
            <VersionCard
              key={version.revision}
              {...{ version, question, names, reader }}
              earlier={versions[n + 1]}
              mayRestore={stafferOf(state).edits}
              timeZone={settings.LAMMA_TIME_ZONE}
            />
          ))}
        </ol>
        <Pager
          url={url}
          param="from"
          next={versions[VERSIONS_SHOWN]?.revision ?? null}
          reader={reader}
        />
      </AdminPage>
    );
  },
);
