import { CodeForm } from "@/components/rooms/code_form.tsx";
import { Heading, Page } from "@/components/ui/page.tsx";
import { SITE } from "@/content/i18n/site.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { type Ctx, dress, seeOther } from "@/lib/web/define.ts";
import { formProblem } from "@/lib/web/problems.ts";

const DOORS = {
  phone: {
    action: "/join",
    leadsTo: "/r",
    art: "mobile-phone",
    title: "join_title",
    button: "join",
  },
  tv: { action: "/tv", leadsTo: "/tv", art: "television", title: "tv", button: "show" },
} as const;

type Door = keyof typeof DOORS;

/** Asks for a room's code, and says why the last one did not work. */
export function codePage(ctx: Ctx, door: Door, typed = "", refusal?: Refusal): Promise<Response> {
  const { action, art, title, button } = DOORS[door];
  const t = translator(SITE, ctx.state.reader);
  const { problem, status } = formProblem(ctx, refusal);
  dress(ctx, t(title));
  return ctx.render(
    <Page reader={ctx.state.reader} url={ctx.url} width={door === "tv" ? "afar" : "narrow"}>
      <Heading art={art} title={t(title)} lead={door === "tv" ? t("tv_lead") : undefined} />
      <CodeForm
        action={action}
        label={t("room_code")}
        button={t(button)}
        typed={typed}
        problem={problem}
      />
    </Page>,
    { status },
  );
}

/** Answers the code form: on to the room, or back to the form. */
export async function followCode(ctx: Ctx, door: Door): Promise<Response> {
  const typed = ctx.url.searchParams.get("code");
  if (typed === null) return codePage(ctx, door);
  const room = await ctx.state.services.rooms.find(typed, ctx.state);
  if (room instanceof Refusal) return codePage(ctx, door, typed, room);
  return seeOther(ctx, `${DOORS[door].leadsTo}/${room.code}`);
}
