import { ICONS } from "@/components/ui/icon_names.ts";
import { allowedPictures } from "@/lib/bank/children/pictures.ts";
import { type Files, packageFile } from "./packages.ts";
import { sourceFiles } from "./sources.ts";

/** One sprite with the icons that `Icon` knows. */
export function icons(): Files {
  const symbols = ICONS.map((name) =>
    Deno.readTextFileSync(packageFile("@fortawesome/fontawesome-free", `svgs/solid/${name}.svg`))
      .replace(/<!--.*?-->/s, "")
      .replace(/<svg xmlns="[^"]*"/, `<symbol id="${name}"`)
      .replace("</svg>", "</symbol>")
  );
  const credit = "<!-- Font Awesome Free 6.7.2, CC BY 4.0, Fonticons, Inc. -->";
  return new Map([[
    "/icons.svg",
    `<svg xmlns="http://www.w3.org/2000/svg">${credit}${symbols.join("")}</svg>`,
  ]]);
}

/** Every Fluent Emoji picture whose name stands in quotes in the source or in a category, and the children's. */
export function art(): Files {
  const set: { icons: Record<string, { body: string }> } = JSON.parse(
    Deno.readTextFileSync(packageFile("@iconify-json/fluent-emoji-flat", "icons.json")),
  );
  const names = sourceFiles()
    .filter((path) => /(\.tsx?|categories\.jsonl)$/.test(path))
    .flatMap((path) => Deno.readTextFileSync(path).match(/(?<=")[a-z0-9-]+(?=")/g) ?? [])
    .concat(allowedPictures().map(({ art }) => art));
  return new Map(
    names.filter((name) => Object.hasOwn(set.icons, name)).map((name) => [
      `/art/${name}.svg`,
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${set.icons[name]?.body}</svg>`,
    ]),
  );
}

/** TMDB's mark in its own blue, which its terms ask for beside its notice. */
export function tmdbLogo(): Files {
  const set: { icons: Record<string, { body: string }> } = JSON.parse(
    Deno.readTextFileSync(packageFile("@iconify-json/simple-icons", "icons.json")),
  );
  const body = set.icons.themoviedatabase?.body;
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" color="#01b4e4">${body}</svg>`;
  return new Map([["/tmdb.svg", svg]]);
}
