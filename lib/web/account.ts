import { z } from "zod";
import type { Asker, SignedIn } from "@/lib/accounts/create.ts";
import { type Holder, isFresh, type WaysIn, waysIn } from "@/lib/accounts/credentials.ts";
import { type Errand, leaveForGoogle } from "@/lib/accounts/google.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { deviceLabel } from "@/lib/players/device_label.ts";
import { newGuest } from "@/lib/players/guest.ts";
import { profileOf } from "@/lib/players/profile.ts";
import { isHttps, localPath } from "./address.ts";
import { readForm } from "./body.ts";
import { type Ctx, remember, seeOther } from "./define.ts";

type Handler = (ctx: Ctx) => Response | Promise<Response>;

const MAX_NEXT_LENGTH = 500;
const text = z.string().default("");
const tick = text.transform((value) => value === "yes");

/** Every field of the account forms. What each may hold is for its own rule to say. */
export const accountFormSchema = z.object({
  act: text,
  name: text,
  password: text,
  current: text,
  code: text,
  year: text,
  month: text,
  device: text,
  sure: tick,
});
export type AccountForm = z.infer<typeof accountFormSchema>;
export const EMPTY_FORM: AccountForm = accountFormSchema.parse({});

export async function readAccountForm({ req }: Ctx): Promise<AccountForm> {
  return accountFormSchema.parse(Object.fromEntries(await readForm(req)));
}

export function askerOf({ req, state: { playerId, address } }: Ctx): Asker {
  return { playerId, address, label: deviceLabel(req.headers.get("user-agent")) };
}

/** The page that sent the visitor here, from `?next=`; empty when none did. */
export function nextOf(url: URL): string {
  const next = url.searchParams.get("next");
  const path = next ? localPath(next) : "";
  return path.length <= MAX_NEXT_LENGTH ? path : "";
}

export function withNext(path: string, next: string): string {
  return next ? `${path}?${new URLSearchParams({ next })}` : path;
}

/** Sends a guest to sign in, and back here afterwards. */
export function toSignIn(ctx: Ctx): Response {
  return seeOther(ctx, withNext("/account/sign-in", ctx.url.pathname + ctx.url.search));
}

/** A handler for those who are signed in. */
export function forHolders(handle: (ctx: Ctx, holder: Holder) => Promise<Response>): Handler {
  return async (ctx) => {
    const { services, device, address } = ctx.state;
    const profile = device && await profileOf(services.kv, device.player);
    return device && profile ? handle(ctx, { device, profile, address }) : toSignIn(ctx);
  };
}

/** A handler for a way in. Whoever is in already goes straight on. */
export function forGuests(handle: Handler): Handler {
  return (ctx) => ctx.state.device ? seeOther(ctx, nextOf(ctx.url) || "/account") : handle(ctx);
}

/** How an account's owner can prove themselves now. */
export interface Proof extends WaysIn {
  isFresh: boolean;
  /** Such a device cannot reach Google or Telegram. */
  isOnChildDevice: boolean;
  /** Where to post to sign in again and come back to this page. */
  googlePath: string;
}

export async function proofOf({ state, url }: Ctx, { device }: Holder): Promise<Proof> {
  const { kv, clock } = state.services;
  return {
    ...await waysIn(kv, device.player),
    isFresh: isFresh(device, clock.now()),
    isOnChildDevice: state.childDevice !== null,
    googlePath: withNext("/account/google", url.pathname),
  };
}

export async function toGoogle(ctx: Ctx, errand: Errand): Promise<Response | Refusal> {
  const { services } = ctx.state;
  const scheme = isHttps(ctx, services.settings) ? "https" : "http";
  const origin = services.settings.LAMMA_PUBLIC_URL ?? `${scheme}://${ctx.url.host}`;
  const returnTo = `${origin}/account/google/back`;
  const address = await leaveForGoogle(services, askerOf(ctx), errand, returnTo);
  return address instanceof Refusal ? address : seeOther(ctx, address);
}

/** Signs this browser in. Its guest is kept aside, and comes back on signing out. */
export function enter({ state }: Ctx, { token }: SignedIn): void {
  state.newCookies.device = token;
}

/** Signs this browser in to the account that its guest became, and gives it a new guest. */
export function enterAsNew(ctx: Ctx, signedIn: SignedIn): void {
  enter(ctx, signedIn);
  ctx.state.newCookies.guest = newGuest().secret;
}

/** Leaves nothing of the account in this browser. */
export function leave(ctx: Ctx): void {
  ctx.state.newCookies.device = "";
  remember(ctx, { name: "", room: "" });
}
