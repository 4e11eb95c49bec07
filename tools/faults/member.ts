import assert from "node:assert/strict";
import { createAccount } from "@/lib/accounts/create.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { newGuest } from "@/lib/players/guest.ts";
import type { Line, Reply } from "./line.ts";

/** Someone with an account, and so with a place in the rankings, who plays by forms. */
export class Member {
  private constructor(
    private line: Line,
    readonly id: string,
    private headers: Record<string, string>,
  ) {}

  static async create(line: Line, lang: Lang): Promise<Member> {
    const { playerId } = newGuest();
    const account = await createAccount(
      line.trial.store,
      { playerId, address: "", label: "" },
      { name: playerId, birthMonth: "1990-05" },
      { passwordHash: null, recoveryHash: null, identities: [] },
    );
    assert(!(account instanceof Refusal));
    const cookie = `lamma_device=${account.token}`;
    return new Member(line, playerId, { cookie, "accept-language": lang });
  }

  async page(path: string, accept = "text/html"): Promise<string> {
    const reply = await this.line.request(path, { headers: { ...this.headers, accept } });
    assert.equal(reply.status, 200, `${path} is gone`);
    return reply.text;
  }

  /** The question on the screen, or `null`. */
  async question<View>(path: string): Promise<View | null> {
    return JSON.parse(await this.page(path, "application/json"))?.view ?? null;
  }

  /** A move is acknowledged by a redirect. */
  async post(path: string, fields: Record<string, string | number>): Promise<Reply> {
    await this.line.pause("beforeMove");
    const body = new URLSearchParams(Object.entries(fields).map(([name, v]) => [name, `${v}`]));
    const reply = await this.line.request(path, { method: "POST", body, headers: this.headers });
    this.line.trial.counts.moves += Number(reply.status === 303);
    return reply;
  }
}
