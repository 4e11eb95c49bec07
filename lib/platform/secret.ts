import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

/** An unguessable token, safe in a URL or a cookie. */
export function newSecret(bytes = 18): string {
  return randomBytes(bytes).toString("base64url");
}

/** Stands for a secret in storage, and cannot be turned back into it. */
export function fingerprint(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url").slice(0, 20);
}

/** Takes the same time wherever the two differ. */
export function isSameSecret(given: string, expected: string): boolean {
  const digest = (text: string): Uint8Array => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(expected));
}
