import { SOUND_COOKIES } from "@/lib/app_cache/sound_cookies.ts";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** Stores a device's choice without leaving the page. Only a sound choice outlasts a failure. */
export function saveChoice(fields: Record<string, string>): void {
  for (const [choice, cookie] of Object.entries(SOUND_COOKIES)) {
    if (fields[choice]) {
      document.cookie = `${cookie}=${fields[choice]};path=/;max-age=${YEAR_SECONDS}`;
    }
  }
  const body = new URLSearchParams(fields);
  fetch("/settings", { method: "POST", body, redirect: "manual" }).catch(() => undefined);
}

/** The sound choices that a kept page was drawn with, under those that have been made since. */
export function latestSound<Choices extends { sound: boolean }>(drawn: Choices): Choices {
  const since = Object.entries(SOUND_COOKIES).flatMap(([choice, cookie]) => {
    const value = document.cookie.match(`(?:^|; )${cookie}=(\\w+)`)?.[1];
    return value ? [[choice, value === "true"]] : [];
  });
  return { ...drawn, ...Object.fromEntries(since) };
}
