import { type ComponentType, createContext, h, options, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { renderToString } from "preact-render-to-string";
import { propsJson, scriptJson } from "./props_json.ts";
import type { Chunk, Snapshot } from "./snapshot.ts";

interface Island {
  chunk: Chunk;
  exportName: string;
  Component: ComponentType<object>;
}

/** What one page gathers while it renders. Rendering is synchronous, so there is one at a time. */
interface Gathering {
  nonce: string;
  /** Each island, with its entry in the page's JSON. */
  used: { island: Island; json: string }[];
  /** The markup of the islands drawn latest, by that JSON. It outlives the page. */
  drawn: Map<string, string>;
}

/** The nonce of each rendered page, for the `csp` middleware. */
export const nonces = new WeakMap<Response, string>();
export const RELOAD_PATH = "/_fresh/alive";

/** With script off, a waiting page asks for itself every few seconds, mostly unchanged. */
const MOST_ISLANDS_KEPT = 64;

let gathering: Gathering | null = null;
/** Known ahead of any page, since a handler makes its elements before they are rendered. */
const knownIslands = new Map<unknown, Island>();
const InsideIsland = createContext(false);

/** A browser draws an island again from its props alone, so the same props give the same markup. */
function markupOf(content: VNode, json: string, { drawn, nonce }: Gathering): string {
  const known = drawn.get(json);
  if (known !== undefined) return known;
  const html = renderToString(<InsideIsland.Provider value>{content}</InsideIsland.Provider>);
  if (html.includes(nonce)) return html;
  drawn.set(json, html);
  if (drawn.size > MOST_ISLANDS_KEPT) drawn.delete(drawn.keys().next().value ?? "");
  return html;
}

function Boundary({ island, props }: { island: Island; props: object }): VNode {
  const nested = useContext(InsideIsland);
  const content = h(island.Component, props);
  if (nested || !gathering) return content;
  const { chunk, exportName } = island;
  const json = `[${scriptJson(chunk.url)},${scriptJson(exportName)},${propsJson(props)}]`;
  return h("fresh-island", {
    "data-island": gathering.used.push({ island, json }) - 1,
    style: "display:contents",
    dangerouslySetInnerHTML: { __html: markupOf(content as VNode, json, gathering) },
  } as object) as VNode;
}

const earlierHook = options.vnode;
options.vnode = (vnode: VNode<object>): void => {
  const island = knownIslands.get(vnode.type);
  if (island) Object.assign(vnode, { type: Boundary, props: { island, props: vnode.props } });
  else if (gathering && (vnode.type === "script" || vnode.type === "style")) {
    vnode.props = Object.assign({ nonce: gathering.nonce }, vnode.props);
  }
  earlierHook?.(vnode);
};

function learnIslands(snapshot: Snapshot): void {
  for (const { chunk, module } of snapshot.islands) {
    for (const [exportName, value] of Object.entries(module)) {
      if (typeof value !== "function") continue;
      // A function of its own, or the hook would wrap the island again without end.
      const Component = (props: object): VNode => value(props);
      knownIslands.set(value, { chunk, exportName, Component });
    }
  }
}

function withScripts(html: string, { nonce, used }: Gathering, snapshot: Snapshot): string {
  let head = "";
  let body = "";
  if (used.length > 0) {
    const chunks = [snapshot.boot, ...used.map(({ island }) => island.chunk)];
    const urls = new Set(chunks.flatMap((chunk) => [chunk.url, ...chunk.imports]));
    const json = `[${scriptJson(snapshot.buildId)},[${used.map((one) => one.json).join()}]]`;
    for (const url of urls) head += `<link rel="modulepreload" fetchpriority="low" href="${url}">`;
    body = `<script type="application/json" id="fresh-islands">${json}</script>` +
      `<script type="module" nonce="${nonce}" src="${snapshot.boot.url}"></script>`;
  }
  if (snapshot.liveReload) {
    body += `<script nonce="${nonce}">{let seen;new EventSource("${RELOAD_PATH}")` +
      `.onopen=()=>seen?location.reload():seen=true}</script>`;
  }
  const [headEnd, bodyEnd] = [html.indexOf("</head>"), html.lastIndexOf("</body>")];
  if (headEnd < 0 || bodyEnd < 0) return html;
  return html.slice(0, headEnd) + head + html.slice(headEnd, bodyEnd) + body + html.slice(bodyEnd);
}

/** Makes the function that turns a page into a response, with a script only if it has islands. */
export function createRenderer(
  snapshot: Snapshot,
): (page?: VNode, init?: ResponseInit) => Response {
  learnIslands(snapshot);
  const drawn = new Map<string, string>();
  return (page, init) => {
    const current: Gathering = {
      nonce: crypto.randomUUID().replaceAll("-", ""),
      used: [],
      drawn,
    };
    gathering = current;
    try {
      const html = withScripts(page ? renderToString(page) : "", current, snapshot);
      const response = new Response(`<!DOCTYPE html>${html}`, init);
      response.headers.set("content-type", "text/html; charset=utf-8");
      nonces.set(response, current.nonce);
      return response;
    } finally {
      gathering = null;
    }
  };
}
