// Serves the built app, and says where to open it.
import { renderUnicodeCompact } from "uqr";
import { type Settings, StartError } from "@/lib/platform/settings.ts";
import type { Services } from "@/lib/services.ts";
import { offerOwnership, ownerPath } from "@/lib/staff/first_owner.ts";
import { wifiHost } from "@/lib/web/address.ts";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;
/** Deno Deploy kills an instance 5 s after asking it to stop. */
const STOP_MS = { requests: 3000, all: 4500 };

function announce(settings: Settings, port: number, ownerKey: string | null): void {
  const wifi = settings.DENO_DEPLOYMENT_ID ? null : wifiHost(settings);
  const isWildcard = ["0.0.0.0", "::"].includes(settings.HOST);
  const here = isWildcard
    ? "localhost"
    : settings.HOST.includes(":")
    ? `[${settings.HOST}]`
    : settings.HOST;
  const forPhones = settings.LAMMA_PUBLIC_URL ?? (wifi && `http://${wifi}:${port}`);
  console.log(`\nLamma is ready.\n  On this machine: http://${here}:${port}`);
  if (forPhones) {
    console.log(
      `  For phones:      ${forPhones}\n\n${renderUnicodeCompact(forPhones, { border: 2 })}`,
    );
  }
  if (ownerKey) {
    const origin = settings.LAMMA_PUBLIC_URL ?? `http://${here}:${port}`;
    console.log(
      `\nThis site has no owner yet. Whoever opens this link becomes it; it works once:\n  ${origin}${
        ownerPath(ownerKey)
      }`,
    );
  }
}

function listen(
  { settings }: Services,
  handle: Deno.ServeHandler,
  ownerKey: string | null,
): Deno.HttpServer {
  try {
    const onListen = ({ port }: Deno.NetAddr): void => announce(settings, port, ownerKey);
    return Deno.serve({ hostname: settings.HOST, port: settings.PORT, onListen }, handle);
  } catch (error) {
    throw new StartError(
      `HOST and PORT: cannot listen on ${settings.HOST}:${settings.PORT} (${error})`,
    );
  }
}

/** Takes no new request, sends phones off to reconnect, finishes what is under way, and exits. */
async function stop(services: Services, server: Deno.HttpServer): Promise<void> {
  const { log, rooms } = services;
  log.info("stopping", rooms.load());
  setTimeout(() => Deno.exit(0), STOP_MS.all);
  const drained = Promise.all([rooms.close(), server.shutdown()]);
  await Promise.race([drained, new Promise((resolve) => setTimeout(resolve, STOP_MS.requests))]);
  await services.close().catch((error) => log.error("stop_failed", error));
  log.info("stopped");
  Deno.exit(0);
}

async function serve(): Promise<void> {
  const { services } = await import("@/main.ts");
  const built: { default: { fetch: Deno.ServeHandler } } = await import(
    import.meta.resolve("../_fresh/server.js")
  );
  const ownerKey = await offerOwnership(services);
  let stopping: Promise<void> | undefined;
  for (const signal of Deno.build.os === "windows" ? ["SIGINT"] as const : SIGNALS) {
    Deno.addSignalListener(signal, () => stopping ??= stop(services, server));
  }
  // One forgotten promise must not end every room on the server.
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    services.log.error("unhandled_rejection", event.reason);
  });
  const server = listen(services, built.default.fetch, ownerKey);
  services.log.info("started", {
    deno: Deno.version.deno,
    store: services.kvFile ? "file" : "remote",
  });
  // Sends the first probes, so that the listening categories are known before anyone looks.
  await services.outside.streams.reachable();
}

try {
  await serve();
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(`Lamma cannot start.\n${error.message}`);
  Deno.exit(1);
}
