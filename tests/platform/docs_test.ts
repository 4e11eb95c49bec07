import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { posix } from "node:path";

const SOURCE_PATH =
  /^((\.ci|components|content|deploy|islands|lib|routes|static|styles|tests|tools)\/\S*|(games|jobs|main|offline|sync)\.ts)$/;

const read = (path: string): string => Deno.readTextFileSync(path);
const found = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map((match) => match[1]!);

const manual = readdirSync("docs").filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);
const pages = ["README.md", "README.ar.md", ...manual];

/** A page without its fenced examples. */
const proseOf = (page: string): string => read(page).replace(/```[^]*?```/g, "");
const quotedIn = (page: string): string[] => found(proseOf(page), /`([^`\n]+)`/g);
const linksIn = (page: string): string[] =>
  found(proseOf(page), /(?:\]\(|src=")([^)"]+)/g).filter((link) => !link.startsWith("https:"));
const anchorsIn = (page: string): string[] =>
  found(proseOf(page), /^#+ (.+)$/gm)
    .map((heading) => heading.toLowerCase().replace(/[^\p{L}\d -]/gu, "").replaceAll(" ", "-"));

Deno.test("every link in the docs leads to a file, and to a heading in it", () => {
  const links = pages.flatMap((page) => linksIn(page).map((link) => ({ page, link })));
  const broken = links.filter(({ page, link }) => {
    const [path, anchor] = link.split("#");
    const file = path ? posix.join(posix.dirname(page), path) : page;
    return !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor));
  });
  assert.ok(links.length > 50);
  assert.deepEqual(broken, []);
});

Deno.test("both READMEs link to every page", () => {
  for (const readme of ["README.md", "README.ar.md"]) {
    assert.deepEqual(manual.filter((page) => !linksIn(readme).includes(page)), [], readme);
  }
});

Deno.test("every source path in the docs exists", () => {
  const paths = pages.flatMap((page) =>
    quotedIn(page).filter((path) => SOURCE_PATH.test(path)).map((path) => ({ page, path }))
  );
  assert.ok(paths.length > 30);
  assert.deepEqual(paths.filter(({ path }) => !existsSync(path)), []);
});

Deno.test("the docs name every setting, and no other", () => {
  const settingsIn = (text: string) => new Set(found(text, /\b(LAMMA_\w+|PORT|HOST)\b/g));
  const settings = settingsIn(read("lib/platform/settings.ts"));
  assert.ok(settings.has("LAMMA_DATA"));
  assert.deepEqual(settingsIn(pages.map(read).join("\n")), settings);
});

Deno.test("the docs name every task", () => {
  const tasks = Object.keys(JSON.parse(read("deno.json")).tasks);
  assert.deepEqual(tasks.filter((task) => !quotedIn("docs/running.md").includes(task)), []);
});
