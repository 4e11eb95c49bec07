import { Refusal } from "@/lib/i18n/refusal.ts";
import { commandFromForm } from "@/lib/rooms/protocol.ts";
import { type Room, seatOf } from "@/lib/rooms/room.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, define, remember, seeOther } from "@/lib/web/define.ts";
import { codePage } from "@/routes/(_shared)/code_page.tsx";
import { roomPage } from "@/routes/(_shared)/room_page.tsx";
import { seatPage } from "@/routes/(_shared)/seat_page.tsx";

function visit({ state, params }: Ctx): Promise<Room | Refusal> {
  const { services: { rooms }, playerId, reader: { lang } } = state;
  // With script off, a page may say nothing until its phase is over.
  const quietMs = (room: Room): number => rooms.view(room, { playerId, lang }).remainingMs ?? 0;
  return rooms.visit(params.code ?? "", state, quietMs);
}

async function takeSeat(ctx: Ctx, room: Room, form: URLSearchParams): Promise<Response> {
  const name = form.get("name") ?? "";
  const joined = await ctx.state.services.rooms.join(
    room.code,
    ctx.state,
    name,
    form.has("takeover"),
  );
  if (joined instanceof Refusal) return seatPage(ctx, room, name, joined);
  remember(ctx, { name: joined.seats[seatOf(joined, ctx.state.playerId) ?? -1]?.name ?? "" });
  return seeOther(ctx, `/r/${room.code}`);
}

async function act(ctx: Ctx, room: Room, form: URLSearchParams): Promise<Response> {
  const { services, playerId } = ctx.state;
  const command = commandFromForm(form);
  const after = await services.rooms.act(room.code, playerId, command);
  if (!(after instanceof Refusal)) {
    // A host's seat can outlast their leaving, and the room's page would bring them back to it.
    const hasLeft = command.type === "leave" || seatOf(after, playerId) === null;
    return seeOther(ctx, hasLeft ? "/" : `/r/${room.code}`);
  }
  if (seatOf(room, playerId) === null) return seatPage(ctx, room, undefined, after);
  return roomPage(ctx, room, { refusal: after, draft: form.get("text") ?? undefined });
}

export const handler = define.handlers({
  async GET(ctx) {
    const room = await visit(ctx);
    if (room instanceof Refusal) return codePage(ctx, "phone", ctx.params.code, room);
    if (seatOf(room, ctx.state.playerId) === null) return seatPage(ctx, room);
    remember(ctx, { room: room.code });
    return roomPage(ctx, room);
  },

  async POST(ctx) {
    const form = await readForm(ctx.req);
    const room = await visit(ctx);
    if (room instanceof Refusal) return codePage(ctx, "phone", ctx.params.code, room);
    if (form.has("withdraw")) {
      await ctx.state.services.rooms.withdrawClaim(room.code, ctx.state.playerId);
      return seeOther(ctx, `/r/${room.code}`);
    }
    return form.has("action") ? act(ctx, room, form) : takeSeat(ctx, room, form);
  },
});
