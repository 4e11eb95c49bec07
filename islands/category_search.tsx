import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { saveChoice } from "@/components/ui/save_choice.ts";
import { fold } from "@/lib/text/fold.ts";

interface Props {
  label: string;
  button: string;
  query: string;
}

/** Hides what does not match, as the server would. What is chosen always stays in sight. */
function filter(form: HTMLFormElement, query: string): void {
  for (const tile of form.querySelectorAll<HTMLElement>("[data-words]")) {
    tile.hidden = !tile.dataset.words?.includes(fold(query)) && !tile.querySelector(":checked");
  }
  for (const group of form.querySelectorAll<HTMLElement>("[data-group]")) {
    group.hidden = !group.querySelector("[data-words]:not([hidden])");
  }
}

/** Stars a category in place, where the form would load the page again. */
function star(event: MouseEvent): void {
  const button = (event.target as Element).closest<HTMLButtonElement>(".favourite");
  if (!button) return;
  event.preventDefault();
  button.setAttribute("aria-pressed", String(button.getAttribute("aria-pressed") !== "true"));
  saveChoice({ favourite: button.value });
}

export default function CategorySearch({ label, button, query }: Props): VNode {
  const box = useRef<HTMLInputElement>(null);
  const submit = useRef<HTMLButtonElement>(null);
  // Enter would press the form's first button, which may be the one that opens the room.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    submit.current?.click();
  };
  useEffect(() => box.current?.form?.addEventListener("click", star), []);
  return (
    <div class="row" role="search">
      <div class="grow">
        <input
          ref={box}
          class="input"
          type="search"
          name="query"
          defaultValue={query}
          aria-label={label}
          placeholder={label}
          maxLength={80}
          onKeyDown={onKeyDown}
          onInput={({ currentTarget: { form, value } }) => form && filter(form, value)}
        />
      </div>
      <button
        ref={submit}
        type="submit"
        class="button"
        name="intent"
        value="search"
        formaction="#categories"
      >
        {button}
      </button>
    </div>
  );
}
