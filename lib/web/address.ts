import type { Context } from "fresh";
import type { Settings } from "@/lib/platform/settings.ts";

type Asked = Pick<Context<unknown>, "req" | "url" | "info">;

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[?::1?\]?|0\.0\.0\.0)$/;

/** The client's address. A forwarded one counts only when it comes from a trusted proxy. */
export function clientAddress({ req, info }: Asked, settings: Settings): string {
  const peer = "hostname" in info.remoteAddr ? info.remoteAddr.hostname : "local";
  const trusted = settings.LAMMA_TRUSTED_PROXIES;
  if (!trusted.includes(peer)) return peer;
  const hops = req.headers.get("x-forwarded-for")?.split(",").map((hop) => hop.trim()) ?? [];
  return hops.findLast((hop) => !trusted.includes(hop)) || peer;
}

export function isHttps({ req, url }: Asked, settings: Settings): boolean {
  const forwarded = req.headers.get("x-forwarded-proto") === "https";
  return url.protocol === "https:" || forwarded ||
    settings.LAMMA_PUBLIC_URL === `https://${url.host}`;
}

/** This machine's address on the Wi-Fi, if the server listens there. */
export function wifiHost(settings: Settings): string | null {
  if (!["0.0.0.0", "::"].includes(settings.HOST)) {
    return LOOPBACK.test(settings.HOST) ? null : settings.HOST;
  }
  const outward = Deno.networkInterfaces().filter(({ family, address }) =>
    family === "IPv4" && !LOOPBACK.test(address) && !address.startsWith("169.254.")
  );
  // Containers and VPNs add addresses that phones cannot reach; homes use 192.168.
  return (outward.find(({ address }) => address.startsWith("192.168.")) ?? outward[0])?.address ??
    null;
}

/** The origin to put in links and QR codes: one that a phone can reach, where there is one. */
export function reachableOrigin(asked: Asked, settings: Settings): string {
  if (settings.LAMMA_PUBLIC_URL) return settings.LAMMA_PUBLIC_URL;
  const wifi = LOOPBACK.test(asked.url.hostname) ? wifiHost(settings) : null;
  const isSecure = isHttps(asked, settings);
  if (!wifi && !isSecure) return asked.url.origin;
  const url = new URL(asked.url);
  if (wifi) url.hostname = wifi;
  if (isSecure) url.protocol = "https:";
  return url.origin;
}

/** Whether a request comes from our own pages, or from something that is not a browser. */
export function isSameOrigin({ req, url }: Asked, settings: Settings): boolean {
  const origin = req.headers.get("origin");
  if (origin === null) {
    return ["same-origin", "none", null].includes(req.headers.get("sec-fetch-site"));
  }
  return origin === settings.LAMMA_PUBLIC_URL || URL.parse(origin)?.host === url.host;
}

/** A path on this site, or `/`: so that no link can send a visitor elsewhere. */
export function localPath(path: string | null): string {
  const url = path?.startsWith("/") ? URL.parse(path, "http://here") : null;
  return url?.host === "here" && !url.pathname.startsWith("//") ? url.pathname + url.search : "/";
}
