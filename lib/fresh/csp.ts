import type { Middleware } from "./context.ts";
import { nonces } from "./render.tsx";

const DEFAULTS = [
  "default-src 'self'",
  "script-src 'self' 'unsafe-inline'",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self'",
  "img-src 'self' data:",
  "media-src 'self' data: blob:",
  "worker-src 'self' blob:",
  "connect-src 'self'",
  "object-src 'none'",
  "base-uri 'self'",
  "form-action 'self'",
  "frame-ancestors 'none'",
  "upgrade-insecure-requests",
];

/** Sets a content security policy. A directive in `csp` replaces the default of that name. */
export function csp<State>(
  options: { csp?: string[]; useNonce?: boolean } = {},
): Middleware<State> {
  const byName = new Map([...DEFAULTS, ...options.csp ?? []].map((d) => [d.split(" ")[0], d]));
  const policy = [...byName.values()].join("; ");
  return async (ctx) => {
    const response = await ctx.next();
    const nonce = options.useNonce ? nonces.get(response) : undefined;
    response.headers.set(
      "content-security-policy",
      nonce ? policy.replaceAll("'unsafe-inline'", `'nonce-${nonce}'`) : policy,
    );
    return response;
  };
}
