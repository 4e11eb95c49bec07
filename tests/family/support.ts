import assert from "node:assert/strict";
import { familyRoom } from "@/lib/contests/family_room.ts";
import { recordResult } from "@/lib/contests/table.ts";
import { BAND_AGES, DEFAULT_SETTINGS } from "@/lib/family/child.ts";
import { addChildDevice } from "@/lib/family/devices.ts";
import { CONSENT_VERSION, familyOf } from "@/lib/family/family.ts";
import { keys } from "@/lib/family/store.ts";
import { hashPassword } from "@/lib/accounts/passwords.ts";
import { addGain } from "@/lib/kids/progress.ts";
import { newSecret } from "@/lib/platform/secret.ts";
import { everything, member } from "../accounts/support.ts";
import { enrol } from "../ranking/support.ts";

export const PIN = "4827";

let hashedPin;
let made = 0;

/** A signed-in adult who has started a family. All share one hash, since making one is slow. */
export async function parent(site, name = `Parent ${++made}`) {
  const visitor = await member(site, name);
  const id = visitor.playerId;
  const consents = [{ version: CONSENT_VERSION, at: site.clock.now() }];
  const empty = { approvedOnly: false, children: [], teens: [], devices: [], codes: {} };
  await site.services.kv.atomic()
    .set(keys.family(id), { id, consents, ...empty })
    .set(keys.pin(id), await (hashedPin ??= hashPassword(PIN)))
    .commit();
  return visitor;
}

/** The birth month of somebody who reached an age last month. */
export function bornAgo(site, years) {
  const today = new Date(site.clock.now());
  return new Date(Date.UTC(today.getUTCFullYear() - years, today.getUTCMonth() - 1))
    .toISOString().slice(0, 7);
}

/** A visitor on a new child's own device, with `child`, `parent` and the child's `playerId`. */
export async function childDevice(site, band, settings = {}, { of, lang, nickname } = {}) {
  const { kv } = site.services;
  const adult = of ?? await parent(site);
  const family = await familyOf(kv, adult.playerId);
  const child = {
    id: newSecret(15),
    family: family.id,
    nickname: nickname ?? `Zuzu${++made}x`,
    birthMonth: bornAgo(site, BAND_AGES[band].from),
    avatar: "panda",
    settings: { ...DEFAULT_SETTINGS, ...settings },
    createdAt: site.clock.now(),
  };
  const commit = kv.atomic().set(keys.child(child.id), child);
  const token = addChildDevice(
    commit,
    { ...family, children: [...family.children, child.id] },
    { children: [child.id], label: "", lentSession: null },
    site.clock.now(),
  );
  await commit.commit();
  const visitor = site.visitor({ lang });
  visitor.cookies.set("lamma_child", token);
  return { ...visitor, playerId: child.id, child, parent: adult };
}

export const linkCodeIn = ({ text }) => text.match(/recovery-code"[^>]*>([\d-]+)/)?.[1];

/** A new browser, linked by a code to some of a parent's children. */
export async function linkedDevice(site, adult, children) {
  const fields = [["act", "code"], ...children.map((id) => ["children", id])];
  const code = linkCodeIn(await adult.post("/family/devices", fields));
  const visitor = site.visitor();
  assert.equal((await visitor.post("/kids/link", { code })).location, "/kids");
  return visitor;
}

export async function answered({ services }, child, subject, right) {
  const commit = services.kv.atomic();
  await addGain(services, commit, child, { answer: { subject, right }, stars: Number(right) });
  assert.ok((await commit.commit()).ok);
}

/** The keys that hold any of some texts, in themselves or in their values. */
export async function tracesOf({ services }, ...texts) {
  return (await everything(services.kv))
    .filter((entry) => texts.some((text) => entry.join(" ").includes(text)))
    .map(([key]) => key);
}

/** A signed-in account of some age. */
export async function teenager(site, name, age) {
  const visitor = await member(site, name);
  await enrol(site.services, visitor.playerId, { name, birthMonth: bornAgo(site, age) });
  return visitor;
}

/** Seats a child in their family's room, and gives them a line in its table. Gives the room. */
export async function inFamilyRoom({ services }, device, adult = device.parent) {
  const send = (who, path, move) => who.post(path, { version: "0", move: JSON.stringify(move) });
  const [family, member] = [adult.playerId, device.playerId];
  await adult.post("/family/contests");
  await send(device, "/kids/contest", { type: "knock" });
  await send(adult, "/contest", { type: "answer_knock", playerId: member, approve: true });
  await recordResult(services.kv, { family, member, play: "first" }, { rank: 1, score: 100 });
  const room = await familyRoom(services, family);
  assert.equal(room.seats.at(-1).name, device.child.nickname);
  return room;
}
