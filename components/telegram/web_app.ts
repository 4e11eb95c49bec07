// The part of Telegram's script that the Mini App uses. Browser only.
import { parseJson } from "@/lib/platform/json.ts";

export interface ThemeParams {
  bg_color?: string;
  secondary_bg_color?: string;
}

export interface WebApp {
  initData: string;
  themeParams: ThemeParams;
  BackButton: { show(): void; hide(): void; onClick(listener: () => void): void };
  ready(): void;
  expand(): void;
  close(): void;
  isVersionAtLeast(version: string): boolean;
  onEvent(event: "themeChanged", listener: () => void): void;
  setHeaderColor(color: string): void;
  setBackgroundColor(color: string): void;
  disableVerticalSwipes(): void;
  requestWriteAccess(): void;
  openLink(url: string): void;
  openTelegramLink(url: string): void;
}

/** What Telegram put in the address. Reading it needs no script, which some networks filter. */
export function launchParams(): { initData: string; theme: ThemeParams } {
  const params = new URLSearchParams(location.hash.slice(1));
  return {
    initData: params.get("tgWebAppData") ?? "",
    theme: parseJson(params.get("tgWebAppThemeParams") ?? "") ?? {},
  };
}

/** `null` when the script cannot be had. */
export async function loadWebApp(src: string | null): Promise<WebApp | null> {
  // A script that hangs would hold back this event, and Telegram shows nothing before it.
  if (document.readyState !== "complete") {
    await new Promise((resolve) => addEventListener("load", resolve));
  }
  if (src) {
    await new Promise((done) =>
      document.head.append(
        Object.assign(document.createElement("script"), { src, onload: done, onerror: done }),
      )
    );
  }
  return (globalThis as { Telegram?: { WebApp: WebApp } }).Telegram?.WebApp ?? null;
}

export function mayWrite(initData: string): boolean {
  const user = parseJson(new URLSearchParams(initData).get("user") ?? "");
  return Object(user).allows_write_to_pm === true;
}

function isLight(color: string): boolean {
  const channel = (at: number): number => parseInt(color.slice(at, at + 2), 16);
  return 0.3 * channel(1) + 0.59 * channel(3) + 0.11 * channel(5) > 140;
}

/** Gives a page Telegram's colours, on whichever of our themes reads well against them. */
export function wearTheme(root: HTMLElement, theme: ThemeParams): void {
  const { bg_color: glow = "", secondary_bg_color: ground = glow } = theme;
  if (![glow, ground].every((color) => /^#[\da-f]{6}$/i.test(color))) return;
  root.dataset.theme = isLight(glow) ? "sand" : "night";
  root.style.setProperty("--glow", glow);
  root.style.setProperty("--ground", ground);
}
