import type { ComponentChildren, JSX, VNode } from "preact";

export function Problem({ message }: { message?: string }): VNode | null {
  return message ? <p class="problem" role="alert">{message}</p> : null;
}

export function Notice({ children }: { children: ComponentChildren }): VNode {
  return <p class="notice" role="status">{children}</p>;
}

type FieldProps = { label: string } & JSX.IntrinsicElements["input"];

export function Field({ label, ...input }: FieldProps): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <input class="input" dir="auto" autocomplete="off" {...input} />
    </label>
  );
}

interface ChoicesProps<Value> {
  legend: string;
  name: string;
  values: readonly Value[];
  /** A list makes them checkboxes. */
  chosen: Value | Value[];
  label(value: Value): ComponentChildren;
}

/** Radios or checkboxes, drawn as a row of buttons. */
export function Choices<Value extends string | number | boolean>(
  { legend, name, values, chosen, label }: ChoicesProps<Value>,
): VNode {
  const many = Array.isArray(chosen);
  return (
    <fieldset class="choices">
      <legend class="label">{legend}</legend>
      <div class="row">
        {values.map((value) => (
          <label class="choice" key={value}>
            <input
              type={many ? "checkbox" : "radio"}
              name={name}
              value={String(value)}
              checked={many ? chosen.includes(value) : value === chosen}
            />
            <span class="button">{label(value)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
