import { Art } from "@/components/ui/art.tsx";
import { inLang } from "@/lib/i18n/lang.ts";
import { takeTask, TASK_STARS, taskToday } from "@/lib/kids/tasks.ts";
import { define, seeOther } from "@/lib/web/define.ts";
import { forChild } from "@/lib/web/kids.ts";
import { voiceFor, worldPage, worldWords } from "@/routes/(_shared)/world_page.tsx";

export const handler = define.handlers({
  GET: forChild(async (ctx, pupil) => {
    if (!pupil.child.settings.realWorldTasks) return seeOther(ctx, "/kids");
    const t = worldWords(ctx);
    const { art, text, status } = await taskToday(ctx.state.services, pupil);
    const [task, note] = [inLang(text, pupil.lang), t(`task_${status}`, { count: TASK_STARS })];
    return worldPage(
      ctx,
      pupil,
      { title: t("task") },
      <form class="card scene-card" method="post" action="/kids/task" data-status={status}>
        <Art name={art} />
        <div class="asking">
          {voiceFor(ctx, pupil, `${task} ${note}`)}
          <h2>{task}</h2>
        </div>
        <p class="asking">
          {status !== "offered" && (
            <Art name={status === "waiting" ? "hourglass-not-done" : "glowing-star"} />
          )}
          {note}
        </p>
        <div class="row centre">
          <a class="go quiet" href="/kids">
            <Art name="house" />
            <span>{t(status === "offered" ? "task_skip" : "home")}</span>
          </a>
          {status === "offered" && (
            <button type="submit" class="go">
              <Art name="check-mark-button" />
              <span>{t("task_take")}</span>
            </button>
          )}
        </div>
      </form>,
    );
  }),

  POST: forChild(async (ctx, pupil) => {
    if (pupil.child.settings.realWorldTasks) await takeTask(ctx.state.services, pupil);
    return seeOther(ctx, "/kids/task");
  }),
});
