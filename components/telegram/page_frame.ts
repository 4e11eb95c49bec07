// One page of the site, written into a frame of its own so that it leaves nothing running.
import { RELOAD_EVENT } from "@/components/ui/reload.ts";
import { SHELL_HEADER, SOCKET_BEARER } from "@/lib/telegram/protocol.ts";

/** A slow picture must not keep a question off the screen while its time runs. */
const MOST_HIDDEN_MS = 700;

export interface Visit {
  url: URL;
  body?: URLSearchParams | FormData;
}

export interface FrameHost {
  token(): string;
  follow(visit: Visit): void;
  share(url: URL): void;
  /** The page's own script has asked for it to be loaded again. */
  reload(): void;
}

type FrameWindow = Window & typeof globalThis;

/** Gives the page's own calls to this site the token, in place of the cookie that they expect. */
function lendToken(inner: FrameWindow, host: FrameHost): void {
  const { fetch: plainFetch, WebSocket: PlainSocket } = inner;
  const isOurs = (url: string | URL): boolean => new URL(url, location.href).host === location.host;
  // A TV's page has no seat, and would be refused for a token.
  const isPublic = (url: string | URL): boolean => /\/api\/rooms\/(?!.*as=me)/.test(String(url));
  const needsToken = (url: string | URL): boolean => isOurs(url) && !isPublic(url);
  inner.fetch = (input, init) => {
    if (input instanceof inner.Request || !needsToken(input)) return plainFetch(input, init);
    const headers = new Headers(init?.headers);
    headers.set("authorization", `Bearer ${host.token()}`);
    headers.set(SHELL_HEADER, "call");
    return plainFetch(input, { ...init, headers, credentials: "omit" });
  };
  inner.WebSocket = class extends PlainSocket {
    constructor(url: string | URL) {
      super(url, needsToken(url) ? SOCKET_BEARER + host.token() : []);
    }
  };
}

function visitOf(form: HTMLFormElement, button: HTMLElement | null): Visit {
  // By attribute, since a field named "action" hides the form's property.
  const setting = (name: string): string | null =>
    button?.getAttribute(`form${name}`) ?? form.getAttribute(name);
  const url = new URL(setting("action") ?? "", form.ownerDocument.URL);
  const data = new FormData(form);
  const name = button?.getAttribute("name");
  if (name) data.append(name, button?.getAttribute("value") ?? "");
  if (setting("enctype") === "multipart/form-data") return { url, body: data };
  const body = new URLSearchParams([...data].map(([name, value]) => [name, String(value)]));
  if (setting("method")?.toLowerCase() === "post") return { url, body };
  url.search = String(body);
  return { url };
}

function catchVisits(inner: FrameWindow, host: FrameHost): void {
  // Sharing is Telegram's here, so it comes before the page's own handler; the rest come after.
  inner.addEventListener("click", (event) => {
    const control = (event.target as Element).closest("[data-share]");
    const field = inner.document.querySelector<HTMLInputElement>("[data-invitation]");
    const address = control && (control.getAttribute("href") ?? field?.value);
    if (!address) return;
    event.preventDefault();
    event.stopPropagation();
    host.share(new URL(address, inner.document.URL));
  }, true);
  inner.addEventListener("click", (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>("a[href]");
    if (!link?.protocol.startsWith("http") || event.defaultPrevented) return;
    event.preventDefault();
    const href = link.getAttribute("href") ?? "";
    if (href.startsWith("#")) inner.document.getElementById(href.slice(1))?.scrollIntoView();
    else host.follow({ url: new URL(link.href) });
  });
  inner.addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    if (event.defaultPrevented || form.getAttribute("method") === "dialog") return;
    event.preventDefault();
    host.follow(visitOf(form, event.submitter));
  });
  inner.addEventListener(RELOAD_EVENT, (event) => {
    event.preventDefault();
    host.reload();
  });
  // A frame that leaves in any other way would be left blank.
  inner.addEventListener("pagehide", host.reload);
}

/** Adds a frame that holds `html` as if it had come from `url`. It is unseen until it resolves. */
export async function writeFrame(
  parent: HTMLElement,
  { html, url }: { html: string; url: URL },
  host: FrameHost,
): Promise<HTMLIFrameElement> {
  const frame = parent.appendChild(document.createElement("iframe"));
  const inner = frame.contentWindow as FrameWindow;
  inner.document.open();
  inner.history.replaceState(null, "", url);
  lendToken(inner, host);
  catchVisits(inner, host);
  await new Promise((resolve) => {
    inner.addEventListener("load", resolve);
    setTimeout(resolve, MOST_HIDDEN_MS);
    inner.document.write(html);
    inner.document.close();
  });
  frame.title = inner.document.title;
  if (url.hash) inner.document.getElementById(url.hash.slice(1))?.scrollIntoView();
  return frame;
}
