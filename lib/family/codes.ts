import { randomInt } from "node:crypto";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { fingerprint } from "@/lib/platform/secret.ts";
import { changeFamily, saveFamily, type Store } from "./change.ts";
import { digitsIn } from "./details.ts";
import { areChildrenOf, type CodeKind, type Family } from "./family.ts";
import { CODE_DIGITS, CODE_KEPT_MS, CODE_MS } from "./limits.ts";
import { keys } from "./store.ts";

export interface OpenCode {
  state: "open";
  family: string;
  /** Who will play on the device. Empty for a teenager's code. */
  children: string[];
  expiresAt: number;
}

/** A spent code says nothing of its family. */
type LinkCode = OpenCode | { state: "used" | "expired" };

function idOf(kind: CodeKind, digits: string): string {
  return fingerprint(`${kind} ${digits}`);
}

function keep(commit: Deno.AtomicOperation, key: Deno.KvKey, code: LinkCode): void {
  commit.set(key, code, { expireIn: CODE_KEPT_MS });
}

async function latestCode(
  kv: Deno.Kv,
  family: Family,
  kind: CodeKind,
): Promise<Deno.KvEntry<OpenCode> | null> {
  const stored = await kv.get<LinkCode>(keys.code(family.codes[kind] ?? ""));
  const { value } = stored;
  const isOwn = value?.state === "open" && value.family === family.id;
  return isOwn ? stored as Deno.KvEntry<OpenCode> : null;
}

export async function planCodeExpiry(
  kv: Deno.Kv,
  commit: Deno.AtomicOperation,
  family: Family,
  kind: CodeKind,
): Promise<void> {
  const stored = await latestCode(kv, family, kind);
  if (stored) keep(commit.check(stored), stored.key, { state: "expired" });
}

export async function planCodeWithout(
  kv: Deno.Kv,
  commit: Deno.AtomicOperation,
  family: Family,
  child: string,
): Promise<void> {
  const stored = await latestCode(kv, family, "device");
  if (stored?.value.children.includes(child)) await planCodeExpiry(kv, commit, family, "device");
}

/** Gives a new code, of which only a fingerprint is kept. The family's last of its kind expires. */
export function issueCode(
  store: Store,
  parent: string,
  kind: CodeKind,
  children: string[] = [],
): Promise<string | Refusal> {
  const done = { family: parent, act: `${kind}_code_issued` };
  return changeFamily<string>(store, done, async (commit, family) => {
    if (kind === "device" && !areChildrenOf(family, children)) return refuse("bad_child_choice");
    const digits = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, "0");
    const id = idOf(kind, digits);
    const key = keys.code(id);
    const expiresAt = store.clock.now() + CODE_MS;
    await planCodeExpiry(store.kv, commit, family, kind);
    commit.check({ key, versionstamp: null });
    keep(commit, key, { state: "open", family: parent, children, expiresAt });
    saveFamily(commit, { ...family, codes: { ...family.codes, [kind]: id } });
    return digits;
  });
}

/** The code that was typed, if it can be used now. The caller limits the guesses. */
export async function findCode(
  { kv, clock }: Store,
  kind: CodeKind,
  typed: string,
): Promise<Deno.KvEntry<OpenCode> | Refusal> {
  const stored = await kv.get<LinkCode>(keys.code(idOf(kind, digitsIn(typed))));
  const code = stored.value;
  if (!code) return refuse("link_code_wrong", { digits: CODE_DIGITS });
  if (code.state === "used") return refuse("link_code_used");
  if (code.state !== "open" || code.expiresAt <= clock.now()) return refuse("link_code_expired");
  return stored as Deno.KvEntry<OpenCode>;
}

export function spendCode(commit: Deno.AtomicOperation, code: Deno.KvEntry<OpenCode>): void {
  keep(commit.check(code), code.key, { state: "used" });
}
