import { indexBy, readTable } from "@/lib/bank/generated/table.ts";
import type { Trio } from "@/lib/i18n/lang.ts";

/** A Fluent Emoji picture that children may be shown. Its Arabic name is definite. */
export interface Pictured {
  art: string;
  group: string;
  name: Trio;
}

let allowed: Pictured[] | undefined;
let finder: ((art: string) => Pictured) | undefined;

/** The allow-list: no child's question names a picture outside it. */
export function allowedPictures(): Pictured[] {
  return allowed ??= readTable("children/pictures")
    .map((row) => ({ art: row.text("art"), group: row.text("group"), name: row.trio() }));
}

/** Throws on a picture that is not on the allow-list. */
export function picture(art: string): Pictured {
  return (finder ??= indexBy(allowedPictures(), (one) => one.art))(art);
}

export function picturesIn(...groups: string[]): Pictured[] {
  return allowedPictures().filter(({ group }) => groups.includes(group));
}
