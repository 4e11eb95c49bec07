import { csp, type Middleware } from "fresh";
import { googleIssuer } from "@/lib/accounts/google.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { isSameOrigin } from "./address.ts";
import { type Ctx, isUpgrade, type State } from "./define.ts";
import { Refused } from "./problems.ts";

const freshPolicy = csp<State>({
  useNonce: true,
  csp: [
    "img-src 'self' data: blob:",
    // A host's own clip can be at any https address. Apple's song previews are among them.
    "media-src 'self' blob: https:",
    "frame-src https://www.youtube-nocookie.com",
    "frame-ancestors 'self'",
  ],
});

function alsoAllowing(policy: string, directive: string, source: string): string {
  return policy.replace(new RegExp(`${directive} [^;]*`), (sources) => `${sources} ${source}`);
}

/** A server that stands in for Apple's serves its own previews, perhaps over plain http. */
function withPreviewOrigin(policy: string, { state }: Ctx): string {
  // An error page can be rendered before the services are in the state.
  const base = state.services?.settings.LAMMA_ITUNES_API ?? "";
  return base.startsWith("http:")
    ? alsoAllowing(policy, "media-src", new URL(base).origin)
    : policy;
}

/** A browser follows a form's redirect only to where the form could have been sent. */
function withSignInOrigin(policy: string, { state }: Ctx): string {
  const issuer = state.services && googleIssuer(state.services.settings);
  return issuer ? alsoAllowing(policy, "form-action", new URL(issuer).origin) : policy;
}

function withTelegram(policy: string, { state }: Ctx): string {
  const config = state.isMiniApp ? state.services.telegram?.config : undefined;
  if (!config) return policy;
  const framed = policy.replace(/frame-ancestors [^;]*/, () => `frame-ancestors ${config.web}`);
  return config.script ? alsoAllowing(framed, "script-src", config.script) : framed;
}

/** Adds the policy and its fellow headers to whatever `respond` gives. */
export async function secured(ctx: Ctx, respond: () => Promise<Response>): Promise<Response> {
  const response = await freshPolicy(Object.create(ctx, { next: { value: respond } }));
  const { headers } = response;
  const policy = (headers.get("content-security-policy") ?? "")
    // Upgrading would break every page on a home Wi-Fi.
    .replace(/; *upgrade-insecure-requests/, "")
    // Fresh leaves inline script allowed in what it did not render, such as an SVG.
    .replace(/(script-src [^;]*) 'unsafe-inline'/, "$1");
  const widened = withTelegram(withSignInOrigin(withPreviewOrigin(policy, ctx), ctx), ctx);
  headers.set("content-security-policy", `${widened}; style-src-attr 'unsafe-inline'`);
  headers.set("x-content-type-options", "nosniff");
  headers.set("referrer-policy", "strict-origin-when-cross-origin");
  if (ctx.state.childDevice) {
    headers.set("permissions-policy", "camera=(), microphone=(), geolocation=(), payment=()");
  }
  // Pages are personal, and the back button must not bring back a stale board.
  if (!headers.has("cache-control")) headers.set("cache-control", "no-store");
  return response;
}

export const securityHeaders: Middleware<State> = (ctx) =>
  isUpgrade(ctx.req) ? ctx.next() : secured(ctx, () => ctx.next());

/** Refuses a post from another site. The API checks for itself, since tokens need no check. */
export const sameOriginPosts: Middleware<State> = (ctx) => {
  const reads = ctx.req.method === "GET" || ctx.req.method === "HEAD";
  if (
    reads || ctx.url.pathname.startsWith("/api/") || isSameOrigin(ctx, ctx.state.services.settings)
  ) {
    return ctx.next();
  }
  throw new Refused(refuse("bad_origin"));
};
