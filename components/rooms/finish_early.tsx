import type { VNode } from "preact";
import { Icon } from "@/components/ui/art.tsx";
import type { Translate } from "@/lib/i18n/translate.ts";
import { Act, Confirm } from "./act.tsx";

const Move = Act<{ type: "finish" }>;

/** For the host of a game that can be ended early, with its result counted. */
export function FinishEarly({ t }: { t: Translate<"finish" | "finish_warning"> }): VNode {
  const label = (
    <>
      <Icon name="flag-checkered" />
      {t("finish")}
    </>
  );
  return (
    <Confirm label={label} warning={t("finish_warning")}>
      <Move action={{ type: "finish" }} class="button primary" data-closes>{t("finish")}</Move>
    </Confirm>
  );
}
