/** Stores a device's choice without leaving the page. If that fails, it lasts for this page only. */
export function saveChoice(fields: Record<string, string>): void {
  const body = new URLSearchParams(fields);
  fetch("/settings", { method: "POST", body, redirect: "manual" }).catch(() => undefined);
}
