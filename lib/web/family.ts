import { z } from "zod";
import type { Holder } from "@/lib/accounts/credentials.ts";
import type { Child } from "@/lib/family/child.ts";
import { type ChildDevice, isGateOpen, type NewDevice } from "@/lib/family/devices.ts";
import { childrenOf, type Family, familyOf } from "@/lib/family/family.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { deviceLabel } from "@/lib/players/device_label.ts";
import { profileOf } from "@/lib/players/profile.ts";
import { accountFormSchema } from "./account.ts";
import { readForm } from "./body.ts";
import { type Ctx, seeOther } from "./define.ts";
import { isFromShell } from "./mini_app.ts";
import { Refused } from "./problems.ts";

type Handler = (ctx: Ctx) => Promise<Response>;

export interface Parent {
  holder: Holder;
  family: Family;
  children: Child[];
}

const { name: text, sure: tick } = accountFormSchema.shape;

/** Every field of the family's forms. What each may hold is for its own rule to say. */
const formSchema = accountFormSchema.extend({
  id: text,
  task: text,
  nickname: text,
  avatar: text,
  pin: text,
  approvedOnly: tick,
  children: z.array(z.string()).default([]),
});
export type FamilyForm = z.infer<typeof formSchema>;
export const EMPTY_FORM: FamilyForm = formSchema.parse({});

export async function readFamilyForm({ req }: Ctx): Promise<FamilyForm> {
  const fields = await readForm(req);
  const children = [...new Set(fields.getAll("children"))];
  return formSchema.parse({ ...Object.fromEntries(fields), children });
}

/** The parent of a child's device, as one who has yet to give their password. */
export async function holderBehind(
  { state: { services, address } }: Ctx,
  { id, family: player, label, seenAt }: ChildDevice,
): Promise<Holder | null> {
  const profile = await profileOf(services.kv, player);
  return profile && { device: { id, player, label, seenAt, signedInAt: 0 }, profile, address };
}

/** Whoever is signed in, or the parent while their PIN has a child's device open. */
export async function holderOf(ctx: Ctx): Promise<Holder | null> {
  const { services: { kv, clock }, device, childDevice, address } = ctx.state;
  if (childDevice) {
    return isGateOpen(childDevice, clock.now()) ? holderBehind(ctx, childDevice) : null;
  }
  const profile = device && await profileOf(kv, device.player);
  return device && profile && { device, profile, address };
}

export async function parentOf(ctx: Ctx, holder: Holder | null): Promise<Parent | null> {
  const { kv } = ctx.state.services;
  const family = holder && await familyOf(kv, holder.device.player);
  return holder && family && { holder, family, children: await childrenOf(kv, family) };
}

/** A handler for a parent. Anyone else is sent to where a family starts. */
export function forParents(handle: (ctx: Ctx, parent: Parent) => Promise<Response>): Handler {
  return async (ctx) => {
    const parent = await parentOf(ctx, await holderOf(ctx));
    return parent ? handle(ctx, parent) : seeOther(ctx, "/family");
  };
}

/** The only way from an id in a request to a child. Another family's child is not found. */
export function ownChild({ children }: Parent, id: string | undefined): Child {
  const child = children.find((own) => own.id === id);
  if (!child) throw new Refused(refuse("not_found"));
  return child;
}

/** The child that `?child=` names, or the first. */
export function chosenChild({ url }: Ctx, parent: Parent): Child | undefined {
  const id = url.searchParams.get("child");
  return id === null ? parent.children[0] : ownChild(parent, id);
}

/** A handler for a child's device, whoever is at it. */
export function onChildDevice(
  handle: (ctx: Ctx, device: ChildDevice) => Promise<Response>,
): Handler {
  return async (ctx) => {
    const { childDevice } = ctx.state;
    return childDevice ? await handle(ctx, childDevice) : seeOther(ctx, "/kids");
  };
}

/** Telegram's Mini App keeps no cookies, so it could not stay locked. */
export function canBecomeChilds(ctx: Ctx): boolean {
  return !isFromShell(ctx);
}

export function browserOf({ req, state }: Ctx): Omit<NewDevice, "children"> {
  const label = deviceLabel(req.headers.get("user-agent"));
  return { label, lentSession: state.device?.id ?? null };
}

export function enterAsChild(ctx: Ctx, token: string): Response {
  ctx.state.newCookies.child = token;
  return seeOther(ctx, "/kids");
}
