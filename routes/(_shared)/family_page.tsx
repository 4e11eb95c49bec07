import type { ComponentChildren } from "preact";
import { ClosedPage, Dashboard, type Section } from "@/components/family/frame.tsx";
import { LinkCode } from "@/components/family/parts.tsx";
import { Icon } from "@/components/ui/art.tsx";
import { Notice } from "@/components/ui/form.tsx";
import { Page } from "@/components/ui/page.tsx";
import { FAMILY } from "@/content/i18n/family.ts";
import { DASHBOARD } from "@/content/i18n/family_dashboard.ts";
import type { CodeKind } from "@/lib/family/family.ts";
import type { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { reachableOrigin } from "@/lib/web/address.ts";
import { type Ctx, dress } from "@/lib/web/define.ts";
import { formProblem } from "@/lib/web/problems.ts";

type Content = (problem?: string) => ComponentChildren;

interface Look {
  title: string;
  refusal?: Refusal | null;
  width?: "narrow" | "reading";
}

/** A page in the frame that suits the device. It says what `?done=` names. */
export function familyPage(ctx: Ctx, look: Look, content: Content): Promise<Response> {
  const { reader, childDevice } = ctx.state;
  const { problem, status } = formProblem(ctx, look.refusal ?? undefined);
  const t = translator<string>(DASHBOARD, reader);
  const done = `done_${ctx.url.searchParams.get("done")}`;
  const Frame = childDevice ? ClosedPage : Page;
  dress(ctx, look.title, "account", "family");
  return ctx.render(
    <Frame reader={reader} url={ctx.url} width={look.width}>
      {ctx.req.method === "GET" && t.has(done) && <Notice>{t(done)}</Notice>}
      {content(problem)}
    </Frame>,
    { status },
  );
}

export function dashboardPage(
  ctx: Ctx,
  { section, title, refusal }: Partial<Look> & { section: Section },
  content: Content,
): Promise<Response> {
  const { reader, childDevice } = ctx.state;
  const heading = title ?? translator(DASHBOARD, reader)(section);
  return familyPage(
    ctx,
    { title: heading, refusal },
    (problem) => (
      <Dashboard reader={reader} section={section}>
        <div class="row spread">
          <h1>{heading}</h1>
          {childDevice && (
            <a class="button primary unprinted" href="/kids">
              <Icon name="lock" />
              {translator(FAMILY, reader)("to_play")}
            </a>
          )}
        </div>
        {content(problem)}
      </Dashboard>
    ),
  );
}

export function linkCodePage(ctx: Ctx, kind: CodeKind, code: string): Promise<Response> {
  const { reader, services } = ctx.state;
  const origin = reachableOrigin(ctx, services.settings);
  const look = { title: translator(FAMILY, reader)("code"), width: "narrow" } as const;
  return familyPage(
    ctx,
    look,
    () => <LinkCode reader={reader} kind={kind} code={code} origin={origin} />,
  );
}
