import { DeletionForm } from "@/components/account/proof.tsx";
import { ConsentNotice } from "@/components/family/intro.tsx";
import { Icon } from "@/components/ui/art.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { Fact } from "@/components/ui/page.tsx";
import { DASHBOARD } from "@/content/i18n/family_dashboard.ts";
import { exactlyWhen, whenWas } from "@/lib/i18n/dates.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { withdrawConsent } from "@/lib/parenting/deletion.ts";
import { confirmTask, familyTasks } from "@/lib/parenting/tasks.ts";
import { proofOf } from "@/lib/web/account.ts";
import { type Ctx, define, seeOther } from "@/lib/web/define.ts";
import { EMPTY_FORM, forParents, ownChild, type Parent, readFamilyForm } from "@/lib/web/family.ts";
import { dashboardPage } from "../(_shared)/family_page.tsx";

async function list(
  ctx: Ctx,
  { holder, family, children }: Parent,
  sent = EMPTY_FORM,
  refusal?: Refusal,
): Promise<Response> {
  const { reader, services: { kv, clock, settings } } = ctx.state;
  const t = translator(DASHBOARD, reader);
  const [tasks, proof] = await Promise.all([familyTasks(kv, children), proofOf(ctx, holder)]);
  const areOn = children.some((child) => child.settings.realWorldTasks);
  const isWithdrawing = sent.act === "withdraw";
  return dashboardPage(ctx, { section: "tasks", refusal }, (problem) => (
    <div class="halves">
      <section class="panel stack">
        <h2>{t("real_tasks")}</h2>
        <p class="muted">{t("real_tasks_is")}</p>
        <Problem message={isWithdrawing ? undefined : problem} />
        {tasks.map(({ child, task }) => (
          <form key={child.id + task.id} class="stack task" method="post" action="?">
            <input type="hidden" name="id" value={child.id} />
            <Fact art={task.art} name={t.digits(inLang(task.text, reader.lang))}>
              {t("task_of", {
                name: child.nickname,
                when: whenWas(task.askedAt, clock.now(), reader),
              })}
            </Fact>
            {task.confirmedAt !== null
              ? (
                <b>
                  <Icon name="check" /> {t("confirmed")}
                </b>
              )
              : (
                <button type="submit" class="button primary" name="task" value={task.id}>
                  <Icon name="check" />
                  {t("confirm")}
                </button>
              )}
          </form>
        ))}
        {areOn && tasks.length === 0 && <p>{t("no_tasks")}</p>}
        {!areOn && <p>{t("tasks_off")}</p>}
        <a class="button" href="/family/protection">{t("turn_on")}</a>
      </section>
      <div class="stack">
        <section class="panel stack">
          <h2>{t("consent")}</h2>
          {family.consents.map(({ version, at }) => (
            <b key={at}>
              {t("consent_record", {
                version,
                when: exactlyWhen(at, settings.LAMMA_TIME_ZONE, reader),
              })}
            </b>
          ))}
          <ConsentNotice reader={reader} />
        </section>
        <DeletionForm
          act="withdraw"
          title={t("withdraw")}
          lead={t("withdraw_is")}
          problem={isWithdrawing ? problem : undefined}
          reader={reader}
          proof={proof}
          fault={refusal?.code}
          sure={t("delete_sure")}
          isSure={sent.sure}
        />
      </div>
    </div>
  ));
}

export const handler = define.handlers({
  GET: forParents((ctx, parent) => list(ctx, parent)),

  POST: forParents(async (ctx, parent) => {
    const { services } = ctx.state;
    const sent = await readFamilyForm(ctx);
    if (sent.act === "withdraw") {
      const refusal = sent.sure
        ? await withdrawConsent(services, parent.holder, sent.current)
        : refuse("bad_confirmation");
      return refusal ? list(ctx, parent, sent, refusal) : seeOther(ctx, "/family?done=withdrawn");
    }
    const refusal = await confirmTask(services, ownChild(parent, sent.id), sent.task);
    if (refusal) return list(ctx, parent, sent, refusal);
    return seeOther(ctx, "/family/tasks?done=confirmed");
  }),
});
