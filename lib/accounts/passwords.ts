import { Buffer } from "node:buffer";
import crypto from "node:crypto";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { fold, latinDigits } from "@/lib/text/fold.ts";
import { PASSWORD_LENGTH } from "./limits.ts";

interface Cost {
  N: number;
  r: number;
  p: number;
}

/** 16 MB a hash, which a small instance can spare. A hash records its cost, so this can rise. */
const COST: Cost = { N: 2 ** 14, r: 8, p: 5 };
const KEY_BYTES = 32;
const SALT_BYTES = 16;

const RUNS = ["01234567890", "09876543210", "abcdefghijklm", "qwertyuiop", "asdfghjkl"];
const COMMON = /^(passw[o0]rd|qwerty|iloveyou|lamma|admin|welcome|abc|abcd|1q2w3e4r)\d*$/;

let lastHash: Promise<unknown> = Promise.resolve();

/** On another thread and one at a time, so that a rush of sign-ins leaves the games a core. */
function derive(password: string, salt: Uint8Array, cost: Cost): Promise<Buffer> {
  // A phone's keyboard and a computer's can differ in their digits.
  const text = latinDigits(password.normalize("NFKC"));
  const hash = lastHash.then(() =>
    new Promise<Buffer>((resolve, reject) =>
      crypto.scrypt(
        text,
        salt,
        KEY_BYTES,
        cost,
        (error, key) => error ? reject(error) : resolve(key),
      )
    )
  );
  lastHash = hash.catch(() => {});
  return hash;
}

function written(salt: Buffer, key: Buffer): string {
  const { N, r, p } = COST;
  return ["scrypt", N, r, p, salt.toString("base64url"), key.toString("base64url")].join("$");
}

const DECOY = written(Buffer.alloc(SALT_BYTES), Buffer.alloc(KEY_BYTES));

export async function hashPassword(password: string): Promise<string> {
  const salt = crypto.randomBytes(SALT_BYTES);
  return written(salt, await derive(password, salt, COST));
}

/** With no hash it does the same work, so that the time taken tells nothing. */
export async function isPassword(password: string, hash: string | null): Promise<boolean> {
  const [, N, r, p, salt = "", key = ""] = (hash ?? DECOY).split("$");
  const cost = { N: Number(N), r: Number(r), p: Number(p) };
  const derived = await derive(password, Buffer.from(salt, "base64url"), cost);
  return crypto.timingSafeEqual(derived, Buffer.from(key, "base64url")) && hash !== null;
}

/** Why a new password will not do, or `null`. */
export function passwordFault(password: string, name: string): Refusal | null {
  const { length } = [...password];
  if (length < PASSWORD_LENGTH.min || length > PASSWORD_LENGTH.max) {
    return refuse("bad_password_length", PASSWORD_LENGTH);
  }
  const folded = fold(password);
  const isEasy = new Set(folded).size < 4 || COMMON.test(folded) ||
    RUNS.some((run) => run.includes(folded)) || folded.replace(/\d+$/, "") === fold(name) ||
    folded === fold(name);
  return isEasy ? refuse("bad_password_easy") : null;
}
