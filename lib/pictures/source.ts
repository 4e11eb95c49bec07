import { decodeHTML } from "entities";
import type { Picture } from "@/lib/bank/question.ts";
import type { Remote, Reply } from "@/lib/platform/remote.ts";
import { tidy } from "@/lib/text/fold.ts";

const MOST_AUTHOR_CHARACTERS = 100;
const MOST_LINK_CHARACTERS = 1000;

export type Credit = NonNullable<Picture["credit"]>;

export interface PictureFile {
  url: string;
  credit: Credit;
}

export interface Hit {
  title: string;
  /** An article's picture has a name of its own, which also tells what it shows. */
  fileName?: string;
  /** May cost a request, so it is asked only of a hit that fits. */
  locate(): Promise<Reply<PictureFile>>;
}

/** One link of the chain. */
export interface Source {
  name: string;
  /** The language in which it is best searched. */
  lang: "ar" | "en";
  files: Remote;
  /** Best first. */
  search(words: string, width: number): Promise<Reply<Hit[]>>;
}

function plainText(html: string): string {
  const visible = html.replace(/<style[^]*?<\/style>/gi, " ").replace(/<[^<>]*>/g, " ");
  return tidy(decodeHTML(visible).slice(0, 1000)).slice(0, MOST_AUTHOR_CHARACTERS).toWellFormed();
}

/** «Author · licence · site», linked to the picture's own page if that is an https address. */
export function creditOf(
  parts: { author?: string | null; licence: string; site: string; page?: string | null },
): Credit {
  const { author, licence, site, page } = parts;
  const text = [author ?? "", licence, site].map(plainText).filter(Boolean).join(" · ");
  const link = URL.parse(page ?? "");
  const isSafe = link?.protocol === "https:" && link.href.length <= MOST_LINK_CHARACTERS;
  return isSafe ? { text, href: link.href } : { text };
}
