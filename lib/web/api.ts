import type { ZodType } from "zod";
import { refuse } from "@/lib/i18n/refusal.ts";
import type { Reader } from "@/lib/i18n/translate.ts";
import { isSignedIn } from "@/lib/players/devices.ts";
import { profileOf } from "@/lib/players/profile.ts";
import { type Room, seatOf } from "@/lib/rooms/room.ts";
import { isSameOrigin } from "./address.ts";
import { readJson } from "./body.ts";
import { type Ctx, isUpgrade } from "./define.ts";
import { bearerOf, playerWithToken } from "./identity.ts";
import { orRefuse, Refused } from "./problems.ts";

export interface Caller {
  room: Room;
  /** `null` for the public view. */
  playerId: string | null;
  reader: Reader;
  /** Whether what they are known by still stands for them. Absent for the public view. */
  isStillKnown?(): Promise<boolean>;
}

export async function parseBody<T>(ctx: Ctx, schema: ZodType<T>): Promise<T> {
  const parsed = schema.safeParse(await readJson(ctx.req));
  if (!parsed.success) throw new Refused(refuse("bad_request"));
  return parsed.data;
}

function tokenOf({ req, url }: Ctx): string | null {
  // A standard WebSocket client cannot set a header.
  return bearerOf(req) ?? (isUpgrade(req) ? url.searchParams.get("token") : null);
}

/**
 * The room in the path, and who is calling. A token names a seat. Our own pages add `?as=me` to
 * be known by their cookie; anyone else gets the public view.
 */
export async function callerIn(ctx: Ctx): Promise<Caller> {
  const { services, address, preferences, reader } = ctx.state;
  const byCookie = ctx.url.searchParams.get("as") === "me";
  // The Mini App's token stands in for the cookie, so its page too learns of a seat that it lost.
  const token = byCookie && ctx.state.device ? null : tokenOf(ctx);
  if (byCookie && !isSameOrigin(ctx, services.settings)) throw new Refused(refuse("bad_origin"));
  const playerId = token !== null
    ? await playerWithToken(services, token)
    : byCookie
    ? ctx.state.playerId
    : null;
  orRefuse(await services.bans.refusalFor(playerId));
  const room = orRefuse(await services.rooms.visit(ctx.params.code ?? "", { playerId, address }));
  const isKnown = seatOf(room, playerId) !== null ||
    room.claims.some((claim) => claim.playerId === playerId);
  if (token !== null && !isKnown) throw new Refused(refuse("bad_token"));
  const { device } = ctx.state;
  const isStillKnown = async (): Promise<boolean> => {
    if (token !== null) return await playerWithToken(services, token) === playerId;
    // A guest who becomes an account is no longer known by the guest's cookie.
    if (!device) return !await profileOf(services.kv, playerId ?? "");
    return await isSignedIn(services.kv, device.id);
  };
  return {
    room,
    playerId,
    reader: { ...reader, lang: preferences.lang ?? room.lang },
    ...playerId !== null && { isStillKnown },
  };
}
