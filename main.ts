import { createApp } from "@/app.ts";
import { GAMES } from "@/games.ts";
import { parseSettings } from "@/lib/platform/settings.ts";
import { openServices } from "@/lib/services.ts";

export const services = await openServices(parseSettings(Deno.env.toObject()), GAMES);
export const app = createApp(services);
