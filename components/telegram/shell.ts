// Browses this site with a token that stays in memory: no cookie, no storage and no address has it.
import { fetchInTime } from "@/lib/platform/fetch_in_time.ts";
import { DEFAULT_THEME } from "@/lib/players/look.ts";
import { deepLink, HOME, shareLink, startFromPath } from "@/lib/telegram/links.ts";
import {
  LOCATION_HEADER,
  SHELL_HEADER,
  SIGNED_OUT,
  TOKEN_HEADER,
} from "@/lib/telegram/protocol.ts";
import { type Visit, writeFrame } from "./page_frame.ts";
import { launchParams, mayWrite, wearTheme, type WebApp } from "./web_app.ts";

const REQUEST_MS = 20_000;
const MOST_REDIRECTS = 5;

export type Status = "opening" | "open" | "busy" | "offline" | "outside" | "ended";

export interface ShellOptions {
  stage: HTMLElement;
  path: string;
  botName: string | null;
  /** What goes with a shared link, in the language of the page that it is shared from. */
  invitation(lang: string): string;
  onStatus(status: Status, lang: string): void;
}

function request(url: string | URL, init: RequestInit): Promise<Response> {
  return fetchInTime(url, { ...init, credentials: "omit" }, REQUEST_MS);
}

export class Shell {
  #token = "";
  #app: WebApp | null = null;
  #initData = "";
  #frame: HTMLIFrameElement | null = null;
  /** The way back, ending at the page that is shown. */
  #trail = [HOME];
  /** Counts visits, so that one which was overtaken shows nothing. */
  #visits = 0;
  #isPosting = false;
  #hasAsked = false;
  #refresh: ReturnType<typeof setTimeout> | undefined;
  #failed: (() => void) | undefined;

  constructor(private options: ShellOptions) {}

  async start(loading: Promise<WebApp | null>): Promise<void> {
    loading.then((app) => app && this.#attach(app));
    this.#dress();
    this.#initData = launchParams().initData || (await loading)?.initData || "";
    if (this.#initData) await this.#signIn();
    else this.#say("outside");
  }

  /** Sends again what could not be sent. */
  retry(): void {
    this.#failed?.();
  }

  get #lang(): string {
    return (this.#frame?.contentDocument ?? document).documentElement.lang;
  }

  #say(status: Status): void {
    this.options.onStatus(status, this.#lang);
  }

  #attach(app: WebApp): void {
    this.#app = app;
    app.ready();
    app.expand();
    if (app.isVersionAtLeast("7.7")) app.disableVerticalSwipes();
    app.onEvent("themeChanged", () => this.#dress());
    app.BackButton.onClick(() => this.#open(this.#trail[this.#trail.length - 2] ?? HOME));
    this.#dress();
  }

  /** Brings the colours and the back button in line with the page. */
  #dress(): void {
    const app = this.#app;
    const theme = app?.themeParams ?? launchParams().theme;
    const root = this.#frame?.contentDocument?.documentElement ?? document.documentElement;
    wearTheme(document.documentElement, theme);
    // A theme that the player chose stays.
    const isWorn = root.style.getPropertyValue("--ground") !== "";
    if (isWorn || root.dataset.theme === DEFAULT_THEME) wearTheme(root, theme);
    app?.BackButton[this.#trail.length > 1 ? "show" : "hide"]();
    if (!app?.isVersionAtLeast("6.9")) return;
    const color = (name: string): string => getComputedStyle(root).getPropertyValue(name).trim();
    if (!color("--glow")) return;
    app.setHeaderColor(color("--glow"));
    app.setBackgroundColor(color("--ground"));
  }

  /** Asked once a duel is open, when it is plain what the messages are for. */
  #askToWrite(path: string): void {
    if (this.#hasAsked || !startFromPath(path)?.startsWith("duel_")) return;
    if (mayWrite(this.#initData) || !this.#app?.isVersionAtLeast("6.9")) return;
    this.#hasAsked = true;
    this.#app.requestWriteAccess();
  }

  async #signIn(): Promise<void> {
    this.#say("opening");
    const body = JSON.stringify({ initData: this.#initData });
    try {
      const response = await request("/api/auth/telegram", { method: "POST", body });
      if (response.status === 401) return this.#say("ended");
      if (!response.ok) throw new Error(`status ${response.status}`);
      this.#token = (await response.json()).token;
      this.#open(this.options.path);
    } catch {
      this.#failed = () => this.#signIn();
      this.#say("offline");
    }
  }

  #open(path: string): void {
    this.#visit({ url: new URL(path, location.href) });
  }

  #reload(): void {
    this.#open(this.#trail[this.#trail.length - 1] ?? HOME);
  }

  #leaveFor(url: string): void {
    if (!this.#app) open(url, "_blank", "noopener");
    else if (url.startsWith("https://t.me/")) this.#app.openTelegramLink(url);
    else this.#app.openLink(url);
  }

  #share({ pathname, href }: URL): void {
    const { botName, invitation } = this.options;
    const shared = botName && startFromPath(pathname) ? deepLink(botName, pathname) : href;
    this.#leaveFor(shareLink(shared, invitation(this.#lang)));
  }

  #follow(visit: Visit): void {
    if (visit.url.origin === location.origin) this.#visit(visit);
    else this.#leaveFor(visit.url.href);
  }

  /** Follows redirects. `null` when they end in no page of ours. */
  async #fetch({ url, body }: Visit): Promise<{ url: URL; response: Response } | null> {
    for (let hop = 0; hop <= MOST_REDIRECTS && url.origin === location.origin; hop++) {
      const headers = { authorization: `Bearer ${this.#token}`, [SHELL_HEADER]: "page" };
      const response = await request(url, { headers, ...body && { method: "POST", body } });
      // A proxy's own error page would replace what the player had typed.
      if (response.status > 500) throw new Error(`status ${response.status}`);
      this.#token = response.headers.get(TOKEN_HEADER) ?? this.#token;
      if (this.#token === SIGNED_OUT) return null;
      const next = response.headers.get(LOCATION_HEADER);
      if (next === null) return { url, response };
      [url, body] = [new URL(next, url), undefined];
    }
    this.#leaveFor(url.href);
    return null;
  }

  async #visit(visit: Visit): Promise<void> {
    // Neither a second tap nor a page's timer may overtake a move.
    if (this.#isPosting) return;
    const turn = ++this.#visits;
    this.#isPosting = visit.body !== undefined;
    clearTimeout(this.#refresh);
    if (this.#frame) this.#say("busy");
    try {
      const reply = await this.#fetch(visit);
      if (reply) await this.#show(reply.url, reply.response, turn, visit);
      if (turn === this.#visits) this.#say(this.#token === SIGNED_OUT ? "ended" : "open");
    } catch {
      this.#failed = () => this.#visit(visit);
      if (turn === this.#visits) this.#say("offline");
    } finally {
      if (visit.body) this.#isPosting = false;
    }
  }

  async #show(url: URL, response: Response, turn: number, asked: Visit): Promise<void> {
    if (!response.headers.get("content-type")?.startsWith("text/html")) return save(response);
    const page = { url, html: await response.text() };
    let frame: HTMLIFrameElement | undefined = undefined;
    frame = await writeFrame(this.options.stage, page, {
      token: () => this.#token,
      follow: (visit) => this.#follow(visit),
      share: (shared) => this.#share(shared),
      reload: () => frame === this.#frame && this.#reload(),
    });
    if (turn !== this.#visits) return frame.remove();
    const before = this.#frame;
    this.#frame = frame;
    before?.remove();
    frame.className = "shown";
    frame.focus();
    this.#trail = trailAfter(this.#trail, url, asked.body !== undefined);
    this.#dress();
    this.#askToWrite(url.pathname);
    const seconds = parseInt(response.headers.get("refresh") ?? "");
    if (seconds >= 0) this.#refresh = setTimeout(() => this.#reload(), seconds * 1000);
  }
}

/** Coming back to a page cuts the loop out. A form that was sent is no place to go back to. */
function trailAfter(trail: string[], url: URL, wasPosted: boolean): string[] {
  const at = trail.findIndex((path) => path.split("?")[0] === url.pathname);
  const kept = at >= 0 ? at : Math.max(1, trail.length - (wasPosted ? 1 : 0));
  const query = new URLSearchParams(url.search);
  // Going back must not undo a later choice of language.
  query.delete("lang");
  return [...trail.slice(0, kept), url.pathname + (String(query) && `?${query}`)];
}

async function save(response: Response): Promise<void> {
  const named = /filename="([^"]+)"/.exec(response.headers.get("content-disposition") ?? "");
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: named?.[1] ?? "" }).click();
}
