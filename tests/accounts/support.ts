import assert from "node:assert/strict";
import { OAuth2Server } from "oauth2-mock-server";
import { createAccount } from "@/lib/accounts/create.ts";
import { hashPassword } from "@/lib/accounts/passwords.ts";
import { hashRecoveryCode } from "@/lib/accounts/recovery_code.ts";
import { addDevice } from "@/lib/players/devices.ts";

export const PASSWORD = "three green camels";
export const CODE = "AB12-CD34-EF56-GH78-JK90";
export const ADULT = { year: "1990", month: "5" };

let hashed;

export const alertIn = ({ text }) => text.match(/role="alert">([^<]*)/)?.[1];
export const codeIn = ({ text }) => text.match(/recovery-code"[^>]*>([\w-]+)/)?.[1];

/** The name on a visitor's profile, or `undefined` for a guest. */
export async function shownName(visitor, init) {
  return (await visitor.get("/account", init)).text.match(/<h1><bdi>([^<]*)/)?.[1];
}

/** A signed-in visitor. All share one hash, since making one is slow on purpose. */
export async function member(site, name, visitor = site.visitor()) {
  const { token } = await createAccount(
    site.services,
    { playerId: visitor.playerId, address: "", label: "" },
    { name, birthMonth: "1990-05" },
    {
      passwordHash: await (hashed ??= hashPassword(PASSWORD)),
      recoveryHash: hashRecoveryCode(CODE),
      identities: [],
    },
  );
  visitor.cookies.set("lamma_device", token);
  visitor.cookies.delete("lamma_guest");
  return visitor;
}

export async function anotherDevice(site, { playerId }, label = "") {
  const commit = site.services.kv.atomic();
  const token = await addDevice(site.services, commit, { player: playerId, label });
  assert.ok((await commit.commit()).ok);
  const visitor = site.visitor();
  visitor.cookies.set("lamma_device", token);
  return { ...visitor, token };
}

/** Every entry of a store as `[key, value]` in text, bytes too. */
export function everything(kv) {
  const text = (value) =>
    value instanceof Uint8Array
      ? new TextDecoder().decode(value)
      : Deno.inspect(value, { depth: 20, strAbbreviateSize: Infinity, iterableLimit: Infinity });
  return Array.fromAsync(kv.list({ prefix: [] }), ({ key, value }) => [key.join("/"), text(value)]);
}

/** A store that notes the name of each call, and the kind of key that it was for. */
export function watched(kv, calls) {
  return new Proxy(kv, {
    get: (_, name) => (...args) => {
      calls.push(`${name} ${[args[0]].flat(2)[0]}`);
      return kv[name](...args);
    },
  });
}

/** A stand-in for Google on loopback. Set `subject` to be somebody else, or `claims` to spoil the token. */
export async function standInGoogle() {
  const server = new OAuth2Server();
  await server.issuer.keys.generate("RS256");
  await server.start(0, "127.0.0.1");
  server.issuer.url = `http://127.0.0.1:${server.address().port}`;
  const google = {
    subject: "google-user-1",
    claims: {},
    env: {
      LAMMA_GOOGLE_ISSUER: server.issuer.url,
      LAMMA_GOOGLE_CLIENT_ID: "lamma",
      LAMMA_GOOGLE_CLIENT_SECRET: "stand-in",
    },
    [Symbol.asyncDispose]: () => server.stop(),
  };
  server.service.on("beforeTokenSigning", ({ payload }) => {
    Object.assign(payload, { sub: google.subject }, google.claims);
  });
  return google;
}

/** Goes to the stand-in, and gives the path that it sends the browser back to. */
export async function wayBack(visitor, path = "/account/google", fields = {}) {
  const reply = await fetch((await visitor.post(path, fields)).location, { redirect: "manual" });
  await reply.body?.cancel();
  const { pathname, search } = new URL(reply.headers.get("location"));
  return pathname + search;
}

export const trip = async (visitor, ...how) => visitor.get(await wayBack(visitor, ...how));
