// For screens whose moves are forms, which script sends without leaving the page.

/**
 * Stops a form from posting, and gives what it would have sent. `null` means that it posts itself,
 * because Safari before 15.4 does not say which button was pressed.
 */
export function takeOver(event: SubmitEvent): URLSearchParams | null {
  const button = event.submitter as HTMLButtonElement | null | undefined;
  if (button === undefined) return null;
  event.preventDefault();
  const fields = new URLSearchParams();
  for (const [name, value] of new FormData(event.target as HTMLFormElement)) {
    fields.append(name, String(value));
  }
  if (button?.name) fields.append(button.name, button.value);
  return fields;
}

/** The second half of a double tap would land on whatever the first half brought. */
export function ignoreDoubleTap(event: MouseEvent, selector: string): void {
  if (event.detail > 1 && (event.target as Element).closest(selector)) event.preventDefault();
}
