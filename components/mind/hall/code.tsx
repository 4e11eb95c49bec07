import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Field, Problem } from "@/components/ui/form.tsx";
import type { MindKey } from "@/content/i18n/mind.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import type { ShownCode } from "@/lib/mind/code.ts";
import { CODE_READ } from "@/lib/mind/game.ts";
import { deviceQueue } from "@/lib/sync/device.ts";

interface Props {
  t: Translate<MindKey>;
  isOffline: boolean;
  /** A code that was refused, and why. */
  typed?: string;
  problem?: string;
}

/** The code comes by sync, so that a visit with no script, or a crawler's, stores nothing. */
export function CodePanel({ t, isOffline, typed, problem }: Props): VNode {
  const [shown, setShown] = useState<ShownCode | null>(null);
  const [draft, setDraft] = useState(typed);
  useEffect(() => {
    const stop = deviceQueue().follow(CODE_READ, (value) => setShown(value as ShownCode));
    deviceQueue().flush();
    return stop;
  }, []);
  return (
    <section class="panel stack" id="code">
      <h2>{t("code")}</h2>
      <p class="progress-code" data-code={shown?.code}>
        {shown
          ? <bdo dir="ltr">{t.digits(shown.code.replace(/\d{4}(?=\d)/g, "$&-"))}</bdo>
          : <small>{t("code_waiting")}</small>}
      </p>
      <p class="muted">{t("code_text")}</p>
      <form class="stack" method="post" action="/mind#code">
        <Problem message={problem} />
        <Field
          label={t("have_code")}
          name="code"
          dir="ltr"
          inputMode="numeric"
          maxLength={40}
          required
          value={draft}
          aria-invalid={problem !== undefined}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        />
        <button type="submit" class="button primary" disabled={isOffline}>{t("merge")}</button>
      </form>
      {shown && (
        <form class="stack" method="post" action="/mind#code">
          {shown.others > 0 && <p>{t("code_shared", { count: shown.others })}</p>}
          <button type="submit" class="button" name="act" value="leave" disabled={isOffline}>
            {t(shown.others > 0 ? "leave" : "renew")}
          </button>
        </form>
      )}
    </section>
  );
}
