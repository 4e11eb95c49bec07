import type { ComponentChildren, VNode } from "preact";
import type { SoloPlayKey } from "@/content/i18n/solo_play.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import type { PlayView } from "@/lib/solo/view.ts";

export interface PlayProps {
  view: PlayView;
  t: Translate<SoloPlayKey>;
}

interface MoveProps {
  view: PlayView;
  type: "answer" | "help" | "next" | "report";
  class?: string;
  children: ComponentChildren;
}

/** A form that names the question it was drawn for. It posts to the page's own address. */
export function MoveForm({ view, type, class: name, children }: MoveProps): VNode {
  return (
    <form method="post" class={name}>
      <input type="hidden" name="type" value={type} />
      <input type="hidden" name="attempt" value={view.attempt} />
      <input type="hidden" name="turn" value={view.turn} />
      {children}
    </form>
  );
}

/** A number with its plus sign, which leads in either direction of text. */
export function Plus({ children }: { children: string }): VNode {
  return <bdi dir="ltr">+{children}</bdi>;
}
