import { type Access, accessTo } from "@/lib/admin/sections.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { can, type Permission, roleOf } from "@/lib/staff/roles.ts";
import { toSignIn } from "@/lib/web/account.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, define } from "@/lib/web/define.ts";
import { Refused } from "@/lib/web/problems.ts";

async function neededFor(req: Request, access: Access = {}): Promise<Permission | undefined> {
  if (req.method === "GET" || req.method === "HEAD") return access.GET;
  if (req.method !== "POST") return undefined;
  if (typeof access.POST !== "object") return access.POST;
  // With two acts, this check and the handler could each read a different one.
  const [act = "", ...others] = (await readForm(req)).getAll("act");
  return others.length === 0 && Object.hasOwn(access.POST, act) ? access.POST[act] : undefined;
}

async function guarded(ctx: Ctx): Promise<Response> {
  const { state, req, url, params } = ctx;
  if (!state.device) return toSignIn(ctx);
  const role = await roleOf(state.services.kv, state.playerId);
  const needed = role && await neededFor(req, accessTo(url.pathname, params));
  if (!needed || !can(role, needed)) throw new Refused(refuse("not_allowed"));
  state.role = role;
  return ctx.next();
}

export default define.middleware(async (ctx) => {
  const response = await guarded(ctx);
  response.headers.set("cache-control", "no-store");
  response.headers.set("x-robots-tag", "noindex");
  return response;
});
