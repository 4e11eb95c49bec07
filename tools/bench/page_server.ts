// Bare `Deno.serve`, which builds a page's elements and renders them with Preact on each request.
// It runs none of Lamma's code: the page is read once from the file that `PAGE` names.
import { decodeHTML } from "entities";
import { h, type VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { at } from "@/lib/platform/list.ts";

const DOCTYPE = "<!DOCTYPE html>";
const VOID_TAGS = new Set(["meta", "link", "img", "input", "br", "hr"]);
/** Enough for markup that Preact wrote, where a value is always quoted and escaped. */
const TOKEN = /<script([^>]*)>(.*?)<\/script>|<(\/?)([\w-]+)((?:"[^"]*"|[^>"])*)>|([^<]+)/gs;

interface Tag {
  name: string;
  props: Record<string, unknown>;
  children: (Tag | string)[];
}

function propsIn(attributes: string): Tag["props"] {
  return Object.fromEntries(
    [...attributes.matchAll(/([\w:-]+)(?:="([^"]*)")?/g)]
      .map(([, name, value]) => [name, value === undefined ? true : decodeHTML(value)]),
  );
}

function parse(html: string): Tag | string {
  const open: Tag[] = [{ name: "", props: {}, children: [] }];
  for (const [, script, __html, closes, name = "", attributes = "", text] of html.matchAll(TOKEN)) {
    const { children } = at(open, open.length - 1);
    if (text) children.push(decodeHTML(text));
    else if (script !== undefined) {
      const props = { ...propsIn(script), dangerouslySetInnerHTML: { __html } };
      children.push({ name: "script", props, children: [] });
    } else if (closes) open.pop();
    else {
      const tag = { name, props: propsIn(attributes), children: [] };
      children.push(tag);
      if (!VOID_TAGS.has(name)) open.push(tag);
    }
  }
  return at(at(open, 0).children, 0);
}

function elementOf(tag: Tag | string): VNode | string {
  return typeof tag === "string"
    ? tag
    : h(tag.name, tag.props, tag.children.map(elementOf)) as VNode;
}

const page = parse(Deno.readTextFileSync(Deno.env.get("PAGE") ?? "").slice(DOCTYPE.length));
const headers = { "content-type": "text/html; charset=utf-8" };

Deno.serve({
  hostname: "127.0.0.1",
  port: 0,
  onListen: ({ port }) => console.log(`http://127.0.0.1:${port}`),
}, () => new Response(DOCTYPE + renderToString(elementOf(page) as VNode), { headers }));
