// A child's device is served nothing but what is listed here.
import type { Middleware } from "fresh";
import { isGateOpen } from "@/lib/family/devices.ts";
import { changeDevice } from "@/lib/family/linking.ts";
import { countPlay } from "@/lib/family/screen_time.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { explain } from "@/lib/i18n/explain.ts";
import { type Ctx, isUpgrade, seeOther, type State } from "./define.ts";
import { Refused } from "./problems.ts";

/** Open at any hour, and before a child is picked. */
const DOORS = [/^\/kids\/(gate|pick|later|graduate)$/, /^\/healthz$/];
/** Open while a child is picked and has time left. Their family's room is under it too. */
const PLAY = [/^\/kids(\/|$)/];
/** Open for a while after the PIN. */
const PARENTS = [/^\/family(\/|$)/, /^\/qr$/];

function isApi({ req, url }: Ctx): boolean {
  return isUpgrade(req) || url.pathname.startsWith("/api/");
}

/** A page leads to where the child can be. Anything else is refused. */
function turnAway(ctx: Ctx, to: string): Response {
  const refusal = refuse("for_grown_ups");
  if (isApi(ctx)) return Response.json(explain(refusal, ctx.state.reader), { status: 403 });
  if (/\.\w+$/.test(ctx.url.pathname)) throw new Refused(refusal);
  return seeOther(ctx, to);
}

export const childGuard: Middleware<State> = async (ctx) => {
  const { services, childDevice, child } = ctx.state;
  if (!childDevice) return ctx.next();
  const isAt = (paths: RegExp[]): boolean => paths.some((path) => path.test(ctx.url.pathname));
  const isOpen = isGateOpen(childDevice, services.clock.now());
  if (isAt(DOORS)) return ctx.next();
  if (isAt(PARENTS)) return isOpen ? ctx.next() : turnAway(ctx, "/kids/gate");
  if (!isAt(PLAY)) return turnAway(ctx, "/kids");
  // Going back to play shuts the gate, so the child does not find it open.
  if (isOpen && !isApi(ctx)) await changeDevice(services.kv, childDevice.id, { openUntil: 0 });
  if (!child) return turnAway(ctx, childDevice.current ? "/kids/graduate" : "/kids/pick");
  return await countPlay(services, child.child) ? turnAway(ctx, "/kids/later") : ctx.next();
};
