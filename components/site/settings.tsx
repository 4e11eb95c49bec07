import type { VNode } from "preact";
import { Field } from "@/components/ui/form.tsx";
import type { OwnerWords } from "@/content/i18n/owner.ts";
import type { ServiceStatus } from "@/lib/admin/outside_status.ts";
import { exactlyWhen } from "@/lib/i18n/dates.ts";
import { direction, LANG_NAMES, LANGS } from "@/lib/i18n/lang.ts";
import { MAX_NOTICE_LENGTH, type NoticeForm } from "@/lib/site/notice.ts";
import type { Notice } from "@/lib/site/options.ts";
import { NoticeToAll } from "./notes.tsx";

interface NoticeProps {
  t: OwnerWords;
  running: Notice | null;
  form: NoticeForm;
  zone: string;
}

export function NoticeEditor({ t, running, form, zone }: NoticeProps): VNode {
  return (
    <form method="post" action="/admin/settings" class="panel stack">
      <div>
        <h2>{t("notice")}</h2>
        <p class="muted">{t("notice_help", { max: MAX_NOTICE_LENGTH })}</p>
      </div>
      {running && (
        <>
          <NoticeToAll notice={running} reader={t} />
          <b>
            {running.endsAt === null
              ? t("notice_until_stopped")
              : t("notice_until", { when: exactlyWhen(running.endsAt, zone, t) })}
          </b>
        </>
      )}
      {LANGS.map((lang) => (
        <label key={lang} class="field">
          <span>{LANG_NAMES[lang]}</span>
          <textarea class="input" name={lang} lang={lang} dir={direction(lang)} rows={2}>
            {form[lang]}
          </textarea>
        </label>
      ))}
      <div>
        <Field
          label={t("notice_ends", { zone })}
          type="datetime-local"
          dir="ltr"
          name="ends"
          value={form.ends}
        />
        <small class="muted">{t("notice_ends_help")}</small>
      </div>
      <div class="row">
        <button type="submit" name="act" value="post" class="button primary">{t("post")}</button>
        {running && (
          <button type="submit" name="act" value="stop" class="button" formNoValidate>
            {t("stop")}
          </button>
        )}
      </div>
    </form>
  );
}

export function OutsideServices(
  { t, services }: { t: OwnerWords; services: ServiceStatus[] },
): VNode {
  return (
    <section class="panel stack">
      <div>
        <h2>{t("outside")}</h2>
        <p class="muted">{t("outside_help")}</p>
      </div>
      <ul class="lines">
        {services.map(({ name, setting, isOn }) => (
          <li key={name}>
            <p class="grow">
              <b>{t(`service_${name}`)}</b>
              <br />
              <small class="muted">
                <code dir="ltr">{setting}</code>
              </small>
            </p>
            <span class={isOn ? "chip toned tone-3" : "chip"}>{t(isOn ? "on" : "off")}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
