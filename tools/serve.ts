// Serves the built app, and says where to open it.
import { renderUnicodeCompact } from "uqr";
import { type Settings, StartError } from "@/lib/platform/settings.ts";
import { offerOwnership, ownerPath } from "@/lib/staff/first_owner.ts";
import { wifiHost } from "@/lib/web/address.ts";

function announce(settings: Settings, port: number, ownerKey: string | null): void {
  const wifi = wifiHost(settings);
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

async function serve(): Promise<void> {
  const { services } = await import("@/main.ts");
  const built: { default: { fetch: Deno.ServeHandler } } = await import(
    import.meta.resolve("../_fresh/server.js")
  );
  const { settings } = services;
  const ownerKey = await offerOwnership(services);
  try {
    Deno.serve(
      {
        hostname: settings.HOST,
        port: settings.PORT,
        onListen: ({ port }) => announce(settings, port, ownerKey),
      },
      built.default.fetch,
    );
  } catch (error) {
    throw new StartError(
      `HOST and PORT: cannot listen on ${settings.HOST}:${settings.PORT} (${error})`,
    );
  }
  // Sends the first probes, so that the listening categories are known before anyone looks.
  await services.outside.streams.reachable();
  const stop = (): Promise<void> => services.close().finally(() => Deno.exit(0));
  Deno.addSignalListener("SIGINT", stop);
  if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", stop);
}

try {
  await serve();
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(`Lamma cannot start.\n${error.message}`);
  Deno.exit(1);
}
