import type { VNode } from "preact";
import { Problem } from "@/components/ui/form.tsx";

interface Props {
  action: string;
  label: string;
  button: string;
  typed?: string;
  problem?: string;
}

/** Asks for a room's code. */
export function CodeForm({ action, label, button, typed, problem }: Props): VNode {
  return (
    <form class="panel stack" action={action}>
      <label class="label" for="code">{label}</label>
      <Problem message={problem} />
      <div class="row">
        <div class="grow">
          <input
            id="code"
            class="input code"
            name="code"
            value={typed}
            placeholder="ABCD"
            maxLength={12}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            aria-invalid={!!problem}
            required
          />
        </div>
        <button type="submit" class="button primary big">{button}</button>
      </div>
    </form>
  );
}
