import { Builder } from "fresh/dev";
import config from "@/fresh.config.ts";
import { parseSettings } from "@/lib/platform/settings.ts";
import { generateAssets } from "./assets/generate.ts";

const { HOST, PORT } = parseSettings(Deno.env.toObject());
await generateAssets();
await new Builder(config).listen(() => import("@/main.ts"), { hostname: HOST, port: PORT });
