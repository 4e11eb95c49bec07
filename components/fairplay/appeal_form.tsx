import type { VNode } from "preact";
import type { Translate } from "@/lib/i18n/translate.ts";

interface Props {
  t: Translate<"appeal_label" | "appeal">;
  typed?: string;
  maxLength: number;
}

export function AppealForm({ t, typed, maxLength }: Props): VNode {
  return (
    <form class="panel stack" method="post">
      <label class="field">
        <span>{t("appeal_label")}</span>
        <textarea
          class="input"
          name="text"
          rows={5}
          dir="auto"
          maxLength={maxLength}
          required
          value={typed}
        />
      </label>
      <button type="submit" class="button primary">{t("appeal")}</button>
    </form>
  );
}
