/** Where an npm package keeps one of its files. */
export function packageFile(name: string, path: string): URL {
  // Not every package lists its data files among its exports, so the folder is used.
  return new URL(`../../node_modules/${name}/${path}`, import.meta.url);
}

export type Files = Map<string, string | Uint8Array>;
