import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

const STORED_OFF = "review_keys_off";

/** An open edit brings its own "approve", which comes later in the page than the plain one. */
function controlFor(letter: string): HTMLElement | undefined {
  return [...document.querySelectorAll<HTMLElement>(`[aria-keyshortcuts=${letter}]`)]
    .findLast((control) => !control.closest("details:not([open]) form"));
}

/** Goes by the key's place, so that an Arabic or Persian layout presses the same buttons. */
function press(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (event.code === "Escape") return target.blur();
  // In an open edit, a letter on a list picks from the list, and must not decide unedited.
  const isTyping = target.matches("textarea, input:not([type=checkbox]), details form select");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const [, letter, digit] = event.code.match(/^(?:Key(\w)|(?:Digit|Numpad)([1-9]))$/) ?? [];
  const control = letter && controlFor(letter);
  if (!control && !digit) return;
  event.preventDefault();
  if (control) {
    control.click();
    control.closest("details[open]")?.querySelector<HTMLElement>(".input")?.focus();
    return;
  }
  for (const select of document.querySelectorAll<HTMLSelectElement>("[name=difficulty]")) {
    select.selectedIndex = Number(digit) - 1;
  }
}

/** Lets single keys decide. They can be turned off, since dictation would press them. */
export default function ReviewKeys({ label, hint }: { label: string; hint: string }): VNode {
  const [isOn, setOn] = useState<boolean>();
  useEffect(() => setOn(!localStorage.getItem(STORED_OFF)), []);
  useEffect(() => {
    if (!isOn) return;
    addEventListener("keydown", press);
    document.body.classList.add("has-keys");
    return () => {
      removeEventListener("keydown", press);
      document.body.classList.remove("has-keys");
    };
  }, [isOn]);
  const toggle = (): void => {
    localStorage.setItem(STORED_OFF, isOn ? "1" : "");
    setOn(!isOn);
  };
  return (
    <div class="row key-switch" hidden={isOn === undefined}>
      <label class="tick">
        <input type="checkbox" checked={isOn} onChange={toggle} />
        {label}
      </label>
      {isOn && <span class="muted">{hint}</span>}
    </div>
  );
}
