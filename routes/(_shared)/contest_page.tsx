// A family's room is served only here, to those whom a route has shown to be of the family.
import type { VNode } from "preact";
import type { ContestScene } from "@/components/contest/parts.tsx";
import type { Reading } from "@/components/kids/voice.tsx";
import { Art } from "@/components/ui/art.tsx";
import { CONTEST } from "@/content/i18n/contest.ts";
import FamilyContest from "@/islands/family_contest.tsx";
import { familyRoom, screenLinkOf } from "@/lib/contests/family_room.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { translator, wordsFor } from "@/lib/i18n/translate.ts";
import { MINUTE } from "@/lib/platform/clock.ts";
import { commandFromForm } from "@/lib/rooms/protocol.ts";
import { type Room, seatOf } from "@/lib/rooms/room.ts";
import { reachableOrigin } from "@/lib/web/address.ts";
import { readForm } from "@/lib/web/body.ts";
import type { Relative } from "@/lib/web/contest.ts";
import { type Ctx, dress, seeOther } from "@/lib/web/define.ts";
import { wantsScene } from "@/lib/web/kids.ts";
import { formProblem } from "@/lib/web/problems.ts";

const REFRESH_SECONDS = 3;
/** With script off, a page says nothing while its question is being thought about. */
const THINKING_MS = 5 * MINUTE;

/** How one kind of device is shown the room. */
export interface Setting {
  reading: Reading;
  frame(title: string, content: VNode, status?: number): Promise<Response>;
}

/** For grown-ups and the TV. */
export function livingRoom(ctx: Ctx, back?: string): Setting {
  const t = translator(CONTEST, ctx.state.reader);
  return {
    reading: "never",
    frame(title, content, status): Promise<Response> {
      dress(ctx, title, "worlds");
      return ctx.render(
        <div class={`world world-family${back ? "" : " shared-screen"}`}>
          <header>
            {back && (
              <a class="knob" href={back}>
                <Art name="house" alt={t("back")} />
              </a>
            )}
            <h1>{title}</h1>
          </header>
          <main>{content}</main>
        </div>,
        { status },
      );
    },
  };
}

export function closedPage(ctx: Ctx, { frame }: Setting, status?: number): Promise<Response> {
  const t = translator(CONTEST, ctx.state.reader);
  const content = (
    <section class="card scene-card">
      <Art name="sleeping-face" />
      <h2>{t("closed")}</h2>
      <p>{t("closed_lead")}</p>
    </section>
  );
  return frame(t("contest"), content, status);
}

export function showScene(
  ctx: Ctx,
  { reading, frame }: Setting,
  scene: ContestScene,
  status?: number,
): Promise<Response> | Response {
  if (wantsScene(ctx)) return Response.json(scene, { status });
  const { reader, preferences } = ctx.state;
  const path = ctx.url.pathname;
  const { view, hasAsked } = scene;
  const isTheirMove = view ? view.phase === "question" && view.me?.answered === false : !hasAsked;
  if (!isTheirMove) ctx.state.refresh = { seconds: REFRESH_SECONDS, path };
  const words = wordsFor(CONTEST, reader);
  return frame(
    translator(CONTEST, reader)("contest"),
    <FamilyContest
      scene={scene}
      path={path}
      words={words}
      reading={reading}
      sound={preferences.sound}
    />,
    status,
  );
}

/** `null` asks for the TV's view. */
export function contestView(ctx: Ctx, room: Room, playerId: string | null): ContestScene["view"] {
  const { services: { rooms }, reader: { lang } } = ctx.state;
  // A family's room plays nothing but the contest.
  return rooms.view(room, { playerId, lang }) as ContestScene["view"];
}

function sceneFor(ctx: Ctx, room: Room, playerId: string, problem?: string): ContestScene {
  const { settings } = ctx.state.services;
  const seat = seatOf(room, playerId);
  return {
    view: seat === null ? null : contestView(ctx, room, playerId),
    hasAsked: room.circle?.knocks.some((guest) => guest.playerId === playerId) ?? false,
    screenUrl: seat === room.host
      ? `${reachableOrigin(ctx, settings)}/contest/tv/${screenLinkOf(room)}`
      : undefined,
    problem,
  };
}

/** Counts as a sign of life, and brings a seat up to date with its holder's band and settings. */
async function enter(ctx: Ctx, { family, guest }: Relative): Promise<Room | null> {
  const { services, address } = ctx.state;
  const open = await familyRoom(services, family);
  if (!open) return null;
  const visitor = { playerId: guest.playerId, address, circle: family };
  let room = await services.rooms.visit(
    open.code,
    visitor,
    () => wantsScene(ctx) ? 0 : THINKING_MS,
  );
  const seat = open.seats[seatOf(open, guest.playerId) ?? -1];
  if (seat && !open.play && JSON.stringify(seat.needs) !== JSON.stringify(guest.needs)) {
    room = await services.rooms.knock(open.code, guest);
  }
  return room instanceof Refusal ? open : room;
}

export async function showContest(ctx: Ctx, who: Relative, setting: Setting): Promise<Response> {
  const room = await enter(ctx, who);
  if (!room) return closedPage(ctx, setting);
  return showScene(ctx, setting, sceneFor(ctx, room, who.guest.playerId));
}

export async function postToContest(ctx: Ctx, who: Relative, setting: Setting): Promise<Response> {
  const { rooms } = ctx.state.services;
  const { playerId } = who.guest;
  const form = await readForm(ctx.req);
  const room = await enter(ctx, who);
  if (!room) return seeOther(ctx, ctx.url.pathname);
  const command = commandFromForm([["version", form.get("version")], ["action", form.get("move")]]);
  const after = command.type === "knock"
    ? await rooms.knock(room.code, who.guest)
    : await rooms.act(room.code, playerId, command);
  if (after instanceof Refusal) {
    // A child who taps twice, or a moment late, has done nothing wrong.
    const isHarmless = after.code === "too_late" || after.code === "already_done";
    const { problem, status } = formProblem(ctx, isHarmless ? undefined : after);
    return showScene(ctx, setting, sceneFor(ctx, room, playerId, problem), status);
  }
  if (after.nightEnded || !wantsScene(ctx)) return seeOther(ctx, ctx.url.pathname);
  return showScene(ctx, setting, sceneFor(ctx, after, playerId));
}
