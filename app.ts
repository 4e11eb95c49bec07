import { App, staticFiles } from "fresh";
import type { Services } from "@/lib/services.ts";
import { appCache } from "@/lib/web/app_cache.ts";
import { lastingAssets } from "@/lib/web/assets.ts";
import { attendance } from "@/lib/web/attendance.ts";
import { closedGames } from "@/lib/web/closed_games.ts";
import { childGuard } from "@/lib/web/child_guard.ts";
import { banGuard } from "@/lib/web/bans.ts";
import { compression } from "@/lib/web/compression.ts";
import type { State } from "@/lib/web/define.ts";
import { measured } from "@/lib/web/measured.ts";
import { promptNotices } from "@/lib/web/mini_app.ts";
import { postRate } from "@/lib/web/post_rate.ts";
import { sameOriginPosts, securityHeaders } from "@/lib/web/security.ts";
import { ownerCookie } from "@/lib/web/sync.ts";
import { visitor } from "@/lib/web/visitor.ts";
import { OFFLINE_PAGES } from "@/offline.ts";

export function createApp(services: Services): App<State> {
  return new App<State>()
    .use(measured(services))
    // Outside the rest, because it makes a new response, and the policy finds its nonce by the old one.
    .use(compression())
    .use(lastingAssets)
    .use(staticFiles())
    .use(visitor(services))
    .use(ownerCookie)
    .use(appCache(OFFLINE_PAGES))
    .use(securityHeaders)
    .use(sameOriginPosts)
    .use(postRate(services))
    .use(childGuard)
    .use(attendance(services))
    .use(closedGames)
    .use(banGuard)
    .use(promptNotices)
    .fsRoutes();
}
