import { rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { appScripts, manifests } from "./app.ts";
import { art, icons, tmdbLogo } from "./art.ts";
import { fonts } from "./fonts.ts";
import { mindLevels } from "./mind_levels.ts";
import { questionMedia } from "./question_media.ts";
import { styles } from "./styles.ts";

const FOLDER = ".generated";

/** Writes the static files that come from packages or are compiled, ready for Fresh's build. */
export async function generateAssets(): Promise<void> {
  const files = [
    ...fonts(),
    ...icons(),
    ...art(),
    ...tmdbLogo(),
    ...mindLevels(),
    ...manifests(),
    ...await appScripts(),
    ...await styles(),
    ...await questionMedia(),
  ];
  rmSync(FOLDER, { recursive: true, force: true });
  for (const [url, content] of files) {
    const path = join(FOLDER, url);
    Deno.mkdirSync(dirname(path), { recursive: true });
    Deno.writeFileSync(
      path,
      typeof content === "string" ? new TextEncoder().encode(content) : content,
    );
  }
}
