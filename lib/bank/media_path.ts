import { hash52 } from "@/lib/text/hash.ts";

/** Where the build puts a generated file such as `flag:sa`, under a name that hides the answer. */
export function mediaPath(key: string, extension = "svg"): string {
  return `/media/${hash52(key).toString(36)}.${extension}`;
}
