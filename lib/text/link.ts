import { tidy } from "./fold.ts";

/** A copied link spells Persian and Arabic letters in percent signs. */
export function readableLink(source: string): string {
  try {
    return tidy(decodeURI(source));
  } catch {
    return source;
  }
}
