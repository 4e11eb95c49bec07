/** Where an uploaded picture is served. Its id is a secret, and says nothing of the answer. */
export function uploadPath(id: string): string {
  return `/uploads/${id}.webp`;
}

/** The id in an upload's path, or `null` for any other address. */
export function uploadIdOf(path: string | undefined): string | null {
  return path?.match(/^\/uploads\/([\w-]{24})\.webp$/)?.[1] ?? null;
}
