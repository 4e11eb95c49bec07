import { type Files, packageFile } from "./packages.ts";

const FONTS = [["cairo", "arabic"], ["cairo", "latin"], ["vazirmatn", "arabic"]];

export function fonts(): Files {
  return new Map(FONTS.map(([family, script]) => {
    const file = packageFile(
      `@fontsource-variable/${family}`,
      `files/${family}-${script}-wght-normal.woff2`,
    );
    return [`/fonts/${family}-${script}.woff2`, Deno.readFileSync(file)];
  }));
}
