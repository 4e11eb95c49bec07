import { readTable } from "@/lib/bank/generated/table.ts";
import type { Trio } from "@/lib/i18n/lang.ts";

/** A Fluent Emoji picture that children may be shown. */
export interface Pictured {
  art: string;
  group: string;
  name: Trio;
}

let allowed: Pictured[] | undefined;

/** The allow-list: no child's question names a picture outside it. */
export function allowedPictures(): Pictured[] {
  return allowed ??= readTable("children/pictures")
    .map((row) => ({ art: row.text("art"), group: row.text("group"), name: row.trio() }));
}
