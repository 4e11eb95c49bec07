const USER_AGENT =
  "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36";

/** Asks for pages as a guest's phone does, with its cookies. */
export class Browser {
  #cookies = new Map<string, string>();
  requests = 0;

  constructor(readonly origin: string) {}

  get headers(): Record<string, string> {
    const cookie = [...this.#cookies].map((pair) => pair.join("=")).join("; ");
    return { "user-agent": USER_AGENT, "accept-language": "ar,en;q=0.8", cookie };
  }

  fetch(url: string, init: RequestInit): Promise<Response> {
    this.requests++;
    return fetch(url, { ...init, headers: this.headers, redirect: "manual" });
  }

  /** Posts `body` if there is one, and follows redirects. Throws on an error. */
  async open(
    path: string,
    body?: URLSearchParams | string,
  ): Promise<{ path: string; text: string }> {
    const response = await this.fetch(this.origin + path, body ? { method: "POST", body } : {});
    const [text, location] = [await response.text(), response.headers.get("location")];
    for (const cookie of response.headers.getSetCookie()) {
      const [, name = "", value = ""] = cookie.match(/^(.*?)=(.*?);/) ?? [];
      this.#cookies.set(name, value);
    }
    if (response.status >= 400) throw new Error(`${path} answered ${response.status}`);
    return location ? this.open(location) : { path, text };
  }

  /** Has `/board` choose a classic round's categories, and starts it. Gives the room's code. */
  async startBoard(): Promise<string> {
    const { text } = await this.open("/board", new URLSearchParams({ intent: "random" }));
    const form = new URLSearchParams({ intent: "start" });
    for (const [input] of text.matchAll(/<input[^>]* name="category"[^>]*>/g)) {
      if (/ checked\b/.test(input)) {
        form.append("category", input.match(/value="(.*?)"/)?.[1] ?? "");
      }
    }
    return (await this.open("/board", form)).path.slice("/r/".length);
  }
}
