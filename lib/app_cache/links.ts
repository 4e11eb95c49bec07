/** The files of this site that a page's markup names. */
export function linkedFrom(html: string): string[] {
  return [...html.matchAll(/<(?:link|script|img|use)\b[^>]*?\b(?:href|src)="(\/[^"#]*)/g)]
    .map(([, url = ""]) => url.replaceAll("&amp;", "&"));
}

/** The scripts that a script imports, at once or later, as paths. `url` is its own. */
export function importedBy(script: string, url: string): string[] {
  return [...script.matchAll(/\b(?:from|import)\s*\(?\s*["'`](\.{0,2}\/[^"'`\s]+\.js[^"'`\s]*)/g)]
    .map(([, path = ""]) => new URL(path, url))
    .map(({ pathname, search }) => pathname + search);
}
