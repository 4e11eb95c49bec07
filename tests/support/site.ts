// The whole app on in-memory KV, with a fake clock and seeded dealing.
import assert from "node:assert/strict";
import { Builder } from "fresh/dev";
import { createApp } from "@/app.ts";
import config from "@/fresh.config.ts";
import { GAMES } from "@/games.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { fingerprint, newSecret } from "@/lib/platform/secret.ts";
import { parseSettings } from "@/lib/platform/settings.ts";
import { openServices } from "@/lib/services.ts";
import { FakeClock } from "./clock.ts";
import { guardLifetimes } from "./writes.ts";

let building;

/** Services alone. `close()` fails the test if the server logged a fault. */
export async function openTestServices({ env = {}, seed = 1, games = GAMES, ...given } = {}) {
  const kv = given.kv ?? await Deno.openKv(":memory:");
  const clock = given.clock ?? new FakeClock();
  const faults = [];
  if (!given.kv) guardLifetimes(kv, (fault) => faults.push(fault));
  const log = {
    info() {},
    error: (event, error) => faults.push(`${event}: ${error?.stack ?? error}`),
  };
  const settings = parseSettings({ HOST: "127.0.0.1", LAMMA_OFFLINE: "1", ...env });
  const services = await openServices(settings, games, {
    ...given,
    kv,
    clock,
    log,
    random: seededRandom(seed),
  });
  const close = async () => {
    await services.close();
    if (!given.kv) kv.close();
    assert.deepEqual(faults, []);
  };
  return { ...services, faults, close, [Symbol.asyncDispose]: close };
}

/** A visitor with cookies and no script, who does not follow redirects. */
function visitorOf(handle, { lang = "en", address = "10.0.0.1" } = {}) {
  const secret = newSecret();
  const cookies = new Map([["lamma_guest", secret]]);
  const info = { remoteAddr: { transport: "tcp", hostname: address, port: 1 } };
  async function request(path, init = {}) {
    const cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
    const headers = { cookie, "accept-language": lang, ...init.headers };
    const response = await handle(
      new Request(`http://lamma.test${path}`, { ...init, headers }),
      info,
    );
    for (const line of response.headers.getSetCookie()) {
      cookies.set(...line.split(";")[0].split("="));
    }
    const { status } = response;
    return {
      status,
      headers: response.headers,
      location: response.headers.get("location"),
      text: await response.text(),
    };
  }
  return {
    secret,
    cookies,
    playerId: fingerprint(secret),
    get: request,
    post: (path, fields = {}, headers = {}) =>
      request(path, { method: "POST", body: new URLSearchParams(fields), headers }),
  };
}

/** Use as `await using site = await openSite()`. It takes the options of `openTestServices`. */
export async function openSite(options = {}) {
  const giveRoutes = await (building ??= new Builder(config).build({ snapshot: "memory" }));
  const services = await openTestServices(options);
  const app = createApp(services);
  giveRoutes(app);
  const handle = app.handler();
  let server;
  let commands = 0;

  /** Calls the JSON API: a GET, or with `body` a POST. */
  async function api(path, { token, body, address = "10.0.0.1", lang = "en" } = {}) {
    const request = new Request(`http://lamma.test/api${path}`, {
      method: body === undefined ? "GET" : "POST",
      body: typeof body === "string" ? body : JSON.stringify(body),
      headers: { "accept-language": lang, ...token && { authorization: `Bearer ${token}` } },
    });
    const response = await handle(request, {
      remoteAddr: { transport: "tcp", hostname: address, port: 1 },
    });
    return { status: response.status, body: await response.json() };
  }

  function seat(code, token) {
    return {
      code,
      token,
      playerId: fingerprint(token),
      view: async () => (await api(`/rooms/${code}`, { token })).body,
      /** Gives the view after it, or `{ error, message }`. */
      act: async (action) =>
        (await api(`/rooms/${code}/actions`, { token, body: { id: `c${++commands}`, ...action } }))
          .body,
    };
  }

  async function join(code, name) {
    const { status, body } = await api(`/rooms/${code}/seats`, { body: { name } });
    assert.equal(status, 201, body.message);
    return seat(code, body.token);
  }

  return {
    services,
    clock: services.clock,
    handle,
    api,
    seat,
    join,
    visitor: (who) => visitorOf(handle, who),
    /** Opens a room by the API. Gives a seat for each name, the host's first. */
    async room(game, names, settings, lang) {
      const { status, body } = await api("/rooms", {
        body: { game, name: names[0], settings },
        lang,
      });
      assert.equal(status, 201, body.message);
      const seats = [seat(body.code, body.token)];
      for (const name of names.slice(1)) seats.push(await join(body.code, name));
      return seats;
    },
    /** The stored state of a room's game, secrets and all. */
    stateOf: async (code) =>
      (await services.rooms.find(code, { playerId: null, address: "test" })).play?.state,
    /** Serves on loopback, and gives the port. */
    listen() {
      server ??= Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, handle);
      return server.addr.port;
    },
    async [Symbol.asyncDispose]() {
      await services.rooms.close();
      await server?.shutdown();
      await services.close();
    },
  };
}
