// Every action is a form, so it works with script off. With script, the live room sends it.
import type { ComponentChildren, JSX, VNode } from "preact";
import type { RoomAction } from "@/lib/rooms/actions.ts";
import { useRoom } from "./screen.ts";

export type ActProps<Action> = {
  action: Action;
  /** The key that presses it, as `KeyboardEvent.code` names it. */
  shortcut?: string;
  /** Takes the focus when its screen appears, so that a remote's OK presses it. */
  first?: boolean;
} & Omit<JSX.IntrinsicElements["button"], "action">;

/** The form that every `Act` submits. */
export function ActForm({ id = "act", children, ...form }: JSX.IntrinsicElements["form"]): VNode {
  const { view } = useRoom();
  return (
    <form id={id} method="post" action={`/r/${view.code}`} data-act {...form}>
      <input type="hidden" name="version" value={view.version} />
      {children}
    </form>
  );
}

/** A button that sends an action. A game names its own: `const Move = Act<QuizAction>`. */
export function Act<Action = RoomAction>(
  { action, shortcut, first, class: className = "button", ...button }: ActProps<NoInfer<Action>>,
): VNode {
  const value = JSON.stringify(action);
  return (
    <button
      type="submit"
      form="act"
      name="action"
      value={value}
      class={className}
      data-key={shortcut}
      data-first={first || undefined}
      aria-busy={useRoom().pending === value || undefined}
      {...button}
    />
  );
}

interface TextFormProps {
  /** What is typed joins it as `text`. */
  action: object;
  label: string;
  button: string;
  maxLength: number;
}

/** One line of text. It keeps what was typed until the room accepts it. Set `typing` in the view. */
export function TextForm({ action, label, button, maxLength }: TextFormProps): VNode {
  const value = JSON.stringify(action);
  return (
    <ActForm id="text-form" class="text-form" key={value}>
      <input type="hidden" name="action" value={value} />
      <input
        class="input"
        name="text"
        dir="auto"
        aria-label={label}
        placeholder={label}
        maxLength={maxLength}
        defaultValue={useRoom().draft}
        autocomplete="off"
        enterkeyhint="send"
        required
        data-first
      />
      <button type="submit" class="button primary">{button}</button>
    </ActForm>
  );
}

interface ConfirmProps {
  label: ComponentChildren;
  warning: string;
  children: ComponentChildren;
}

/** Puts a warning between a tap and something that cannot be taken back. */
export function Confirm({ label, warning, children }: ConfirmProps): VNode {
  return (
    <details class="confirm">
      <summary class="button">{label}</summary>
      <div class="stack">
        <p>{warning}</p>
        {children}
      </div>
    </details>
  );
}
