import { z } from "zod";
import { faceOf } from "@/components/kids/home.tsx";
import { KIDS_PLAY } from "@/content/i18n/kids_play.ts";
import KidPlay from "@/islands/kid_play.tsx";
import { refuse } from "@/lib/i18n/refusal.ts";
import { wordsFor } from "@/lib/i18n/translate.ts";
import type { Activity } from "@/lib/kids/activity.ts";
import { activityOf, begin, momentOf, play } from "@/lib/kids/engine.ts";
import { heartsToday } from "@/lib/kids/hearts.ts";
import { viewOf } from "@/lib/kids/view.ts";
import { readForm } from "@/lib/web/body.ts";
import { requireOpen } from "@/lib/web/closed_games.ts";
import { type Ctx, define, seeOther } from "@/lib/web/define.ts";
import { forChild, hasChallenges, type Pupil, wantsScene } from "@/lib/web/kids.ts";
import { Refused } from "@/lib/web/problems.ts";
import { readingFor, worldPage, worldWords } from "@/routes/(_shared)/world_page.tsx";

const formSchema = z.object({
  moment: z.string(),
  move: z.enum(["go_on", "again"]).or(z.string().regex(/^\d{1,2}$/).transform(Number)),
});

/** The activity, unless the parent has turned its kind off since it began. */
async function allowedActivity({ state }: Ctx, pupil: Pupil): Promise<Activity | null> {
  const activity = await activityOf(state.services.kv, pupil);
  return activity?.choice.kind === "challenge" && !hasChallenges(pupil) ? null : activity;
}

async function show(ctx: Ctx, pupil: Pupil, activity: Activity | null): Promise<Response> {
  const { services, reader, preferences } = ctx.state;
  if (!activity) return seeOther(ctx, "/kids");
  const hearts = activity.choice.kind === "challenge" ? await heartsToday(services, pupil) : null;
  const view = viewOf(activity, hearts);
  if (wantsScene(ctx)) return Response.json(view);
  return worldPage(
    ctx,
    pupil,
    { title: faceOf(activity.choice, worldWords(ctx)).name },
    <KidPlay
      view={view}
      words={wordsFor(KIDS_PLAY, reader)}
      reading={readingFor(ctx, pupil)}
      sound={preferences.sound}
    />,
  );
}

export const handler = define.handlers({
  GET: forChild(async (ctx, pupil) => show(ctx, pupil, await allowedActivity(ctx, pupil))),

  POST: forChild(async (ctx, pupil) => {
    const { services } = ctx.state;
    const { data: form } = formSchema.safeParse(Object.fromEntries(await readForm(ctx.req)));
    if (!form) throw new Refused(refuse("bad_request"));
    let activity = await allowedActivity(ctx, pupil);
    if (activity && form.move !== "again") {
      activity = await play(services, pupil, form.moment, form.move);
    } else if (activity && momentOf(activity) === form.moment) {
      requireOpen(ctx, "kids");
      await begin(services, pupil, activity.choice);
      activity = await activityOf(services.kv, pupil);
    }
    return wantsScene(ctx) ? show(ctx, pupil, activity) : seeOther(ctx, "/kids/play");
  }),
});
