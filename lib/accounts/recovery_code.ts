import { randomInt } from "node:crypto";
import { range } from "@/lib/platform/list.ts";
import { fingerprint } from "@/lib/platform/secret.ts";
import { fold } from "@/lib/text/fold.ts";

/** Without the letters that are taken for 0 and 1 when copied by hand. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUPS = 5;
const GROUP_LENGTH = 4;

/** 100 random bits: too many to guess, so a fast hash keeps it safe. */
export function newRecoveryCode(): string {
  const group = (): string =>
    range(GROUP_LENGTH).map(() => ALPHABET[randomInt(ALPHABET.length)]).join("");
  return range(GROUPS).map(group).join("-");
}

/** The same for a code however it is spaced, cased or miscopied. */
export function hashRecoveryCode(typed: string): string {
  const plain = fold(typed).replace(/[^a-z\d]/g, "");
  return fingerprint(plain.replaceAll("o", "0").replace(/[il]/g, "1"));
}
