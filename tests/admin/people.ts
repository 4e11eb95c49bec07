import { stampOf } from "@/lib/adventure/stage_table.ts";
import { STAGES } from "@/lib/adventure/stages.ts";
import { keys } from "@/lib/staff/store.ts";
import { member } from "../accounts/support.ts";

/** A signed-in visitor with a role, or with `null` a plain player. */
export async function withRole(site, role, name = role ?? "player") {
  const person = await member(site, name);
  if (role) await site.services.kv.set(keys.role(person.playerId), role);
  return person;
}

/** The path of the invitation that a reply shows. */
export const linkIn = ({ text }) => text.match(/\/account\/invitation\?key=[\w-]+/)?.[0];

/** A store on which `fails()` decides whether a commit that writes to the audit log is lost. */
export function failingAudits(kv, fails) {
  const atomic = () => {
    const operation = kv.atomic();
    const [set, commit] = [operation.set.bind(operation), operation.commit.bind(operation)];
    let isAudited = false;
    operation.set = (key, ...rest) => {
      isAudited ||= key[0] === "audit";
      return set(key, ...rest);
    };
    operation.commit = () =>
      isAudited && fails() ? Promise.reject(new Error("disk full")) : commit();
    return operation;
  };
  return new Proxy(kv, { get: (_, name) => name === "atomic" ? atomic : kv[name].bind(kv) });
}

export const pageOf = ({ playerId }) => `/admin/players/${playerId}`;
export const invite = (by, role) => by.post("/admin/staff", { act: "invite", role });
export const change = (by, { playerId: id }, role) =>
  by.post("/admin/staff", { act: "change", id, role });
export const ban = (by, whom, more) =>
  by.post(pageOf(whom), { act: "ban", length: "2", unit: "hours", reason: "<b>Spam", ...more });
export const correct = (by, whom, more) =>
  by.post(pageOf(whom), {
    act: "correct",
    account: "hearts",
    amount: "١٫٥",
    reason: "Lost",
    once: "a",
    ...more,
  });

/** The form's fields for one shipped stage, with some changed. */
export function rowOf(stage, changes) {
  const row = STAGES[stage - 1];
  const { stage: _, ...fields } = { ...row, was: stampOf(row), ...changes };
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [`${name}_${stage}`, value]),
  );
}
export const save = (by, fields) => by.post("/admin/stages", { act: "save", ...fields });
