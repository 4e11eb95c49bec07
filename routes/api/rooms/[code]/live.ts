import { refuse } from "@/lib/i18n/refusal.ts";
import { SECOND } from "@/lib/platform/clock.ts";
import { HEARTBEAT_MS } from "@/lib/rooms/protocol.ts";
import { serveSocket } from "@/lib/rooms/socket.ts";
import { callerIn } from "@/lib/web/api.ts";
import { define, isUpgrade } from "@/lib/web/define.ts";
import { bearerProtocolOf } from "@/lib/web/identity.ts";
import { Refused } from "@/lib/web/problems.ts";

/**
 * Deno pings a socket that is quiet for half of this, and drops it if no pong comes in the other
 * half. On a busy server it can miss a quick pong, so a half must outlast a phone's own heartbeat.
 */
const IDLE_SECONDS = 2 * HEARTBEAT_MS / SECOND + 10;

/** A proxy can pass on the `Upgrade` header and drop the rest. */
function isWholeHandshake(request: Request): boolean {
  const { headers } = request;
  return isUpgrade(request) && headers.has("sec-websocket-key") &&
    /(^|,)\s*upgrade\s*(,|$)/i.test(headers.get("connection") ?? "");
}

export const handler = define.handlers({
  async GET(ctx) {
    const { services, address } = ctx.state;
    const { rooms } = services;
    if (!isWholeHandshake(ctx.req)) throw new Refused(refuse("bad_request"));
    const { room: { code }, ...caller } = await callerIn(ctx);
    if (!rooms.hasPlaceForConnection(code)) throw new Refused(refuse("room_full"));
    if (!rooms.sockets.allows(address)) throw new Refused(refuse("server_busy"));
    const { socket, response } = Deno.upgradeWebSocket(ctx.req, {
      idleTimeout: IDLE_SECONDS,
      protocol: bearerProtocolOf(ctx.req),
    });
    socket.addEventListener("open", () => {
      rooms.sockets.add(address);
      socket.addEventListener("close", () => rooms.sockets.add(address, -1), { once: true });
    });
    serveSocket(services, socket, { code, ...caller });
    return response;
  },
});
