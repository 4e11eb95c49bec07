import type { JSX, VNode } from "preact";

type Props = { label: string; action: string } & JSX.IntrinsicElements["input"];

/** A browser words its own button in its own language, so `action` stands in that button's place. */
export function FileField({ label, action, ...input }: Props): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <span class="file">
        <b aria-hidden="true">{action}</b>
        <input type="file" {...input} />
      </span>
    </label>
  );
}
