import type { VNode } from "preact";

interface Props {
  label: string;
  name: string;
  /** Each value with its words. */
  options: readonly (readonly [string, string])[];
  chosen?: string;
  /** Keeps the label for screen readers only. */
  bare?: boolean;
}

export function Select({ label, name, options, chosen, bare }: Props): VNode {
  return (
    <label class="field">
      <span class={bare ? "unseen" : undefined}>{label}</span>
      <select class="input" name={name}>
        {options.map(([value, words]) => (
          <option key={value} value={value} selected={value === chosen}>{words}</option>
        ))}
      </select>
    </label>
  );
}
